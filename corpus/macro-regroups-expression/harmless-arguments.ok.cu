// Parameters without parentheses whose arguments hold together.
#include <cstdio>

#define AT(row, col) (row * 8 + col)
#define TWICE(x) (2 * x)

__device__ int next(int v) { return v + 1; }

__global__ void fill(int *out) {
    int y = threadIdx.y, x = threadIdx.x;
    out[AT(y, x)] = AT((y + 1), x + 1) + TWICE(next(x - 1)) + TWICE(y * 4);
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    fill<<<1, dim3(8, 4)>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != 2 * i + 9 + i % 8;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
