// A comma between the subscripts of a two-dimensional array.
#include <cstdio>

__global__ void transpose(int *out) {
    __shared__ int tile[8][8];
    int y = threadIdx.y, x = threadIdx.x;
    tile[y][x] = y * 8 + x;
    __syncthreads();
    out[y * 8 + x] = tile[x][y];
}

int main() {
    int out[64] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    transpose<<<1, dim3(8, 8)>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 64; ++i) wrong += out[i] != i % 8 * 8 + i / 8;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
