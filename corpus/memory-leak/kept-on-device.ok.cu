// The only copy of a pointer lives in a symbol or in a device table until it is fetched and freed.
#include <cstdio>

__device__ int *heap;

static void install(int **d_table) {
    int *block;
    cudaMalloc(&block, 64 * sizeof(int));
    cudaMemcpyToSymbol(heap, &block, sizeof(block));
    cudaMalloc(&block, 64 * sizeof(int));
    cudaMemcpy(d_table, &block, sizeof(block), cudaMemcpyHostToDevice);
}

int main() {
    int **d_table, *first = nullptr, *second = nullptr;
    cudaMalloc(&d_table, sizeof(int *));
    install(d_table);
    cudaMemcpyFromSymbol(&first, heap, sizeof(first));
    cudaMemcpy(&second, d_table, sizeof(second), cudaMemcpyDeviceToHost);
    int wrong = first == second;
    cudaFree(first);
    cudaFree(second);
    cudaFree(d_table);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
