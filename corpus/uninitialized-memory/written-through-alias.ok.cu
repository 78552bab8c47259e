// Memory that is written through a pointer in a symbol and through a table of pointers.
#include <cstdio>

__device__ int *target;

__global__ void number(int **table) {
    target[threadIdx.x] = threadIdx.x;
    table[0][threadIdx.x] = 1;
}

int main() {
    const int n = 64;
    int a[n], b[n], *d_a, *d_b, **d_table;
    cudaMalloc(&d_a, sizeof(a));
    cudaMalloc(&d_b, sizeof(b));
    cudaMalloc(&d_table, sizeof(int *));
    cudaMemcpyToSymbol(target, &d_a, sizeof(d_a));
    cudaMemcpy(d_table, &d_b, sizeof(d_b), cudaMemcpyHostToDevice);
    number<<<1, n>>>(d_table);
    cudaMemcpy(a, d_a, sizeof(a), cudaMemcpyDeviceToHost);
    cudaMemcpy(b, d_b, sizeof(b), cudaMemcpyDeviceToHost);
    cudaFree(d_table);
    cudaFree(d_a);
    cudaFree(d_b);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += a[i] != i || b[i] != 1;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
