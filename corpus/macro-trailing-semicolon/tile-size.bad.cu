// shows: compile-error
// A semicolon after a constant that is used in an array bound, an index and a dim3.
#include <cstdio>

#define EDGE 8; // expect: macro-trailing-semicolon

__global__ void transpose(const int *in, int *out) {
    __shared__ int tile[EDGE][EDGE];
    int at = threadIdx.y * EDGE + threadIdx.x;
    tile[threadIdx.y][threadIdx.x] = in[at];
    __syncthreads();
    out[at] = tile[threadIdx.x][threadIdx.y];
}

int main() {
    int in[64], *d_in;
    for (int i = 0; i < 64; ++i) in[i] = i;
    cudaMalloc(&d_in, sizeof(in));
    cudaMemcpy(d_in, in, sizeof(in), cudaMemcpyHostToDevice);
    int out[64] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    dim3 block(EDGE, EDGE);
    transpose<<<1, block>>>(d_in, d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    cudaFree(d_in);
    int wrong = 0;
    for (int i = 0; i < 64; ++i) wrong += out[i] != i % 8 * 8 + i / 8;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
