// Parenthesised extents whose commas separate the arguments of a function, a macro or a template.
#include <cstdio>

#define CEIL_DIV(a, b) (((a) + (b) - 1) / (b))

static int smaller(int a, int b) { return a < b ? a : b; }
template <int A, int B> constexpr int product = A * B;

__global__ void countThreads(int *total) { atomicAdd(total, 1); }

int main() {
    int total[1] = {}, *d_total;
    cudaMalloc(&d_total, sizeof(total));
    cudaMemset(d_total, 0, sizeof(total));
    dim3 grid = (CEIL_DIV(50, 32)), block = (smaller(32, 64));
    countThreads<<<grid, block>>>(d_total);
    countThreads<<<(smaller(2, 3)), (product<8, 4>)>>>(d_total);
    cudaMemcpy(total, d_total, sizeof(total), cudaMemcpyDeviceToHost);
    cudaFree(d_total);
    int wrong = total[0] != 128;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
