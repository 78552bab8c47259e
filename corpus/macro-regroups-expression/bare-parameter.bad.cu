// shows: wrong-result
// A macro parameter without parentheses that is given a sum.
#include <cstdio>

#define AT(row, col) (row * 8 + col) // expect: macro-regroups-expression

__global__ void rowBelow(const int *in, int *out) {
    int y = threadIdx.y, x = threadIdx.x;
    out[AT(y, x)] = in[AT(y + 1, x)];
}

int main() {
    int in[40], *d_in;
    for (int i = 0; i < 40; ++i) in[i] = i;
    cudaMalloc(&d_in, sizeof(in));
    cudaMemcpy(d_in, in, sizeof(in), cudaMemcpyHostToDevice);
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    rowBelow<<<1, dim3(8, 4)>>>(d_in, d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    cudaFree(d_in);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != i + 8;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
