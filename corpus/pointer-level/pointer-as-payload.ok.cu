// The address of a device pointer, where the pointer itself is what is copied: to a symbol, to a table, and back.
#include <cstdio>

__device__ int *firstHalf;

__global__ void fill(int **table) {
    firstHalf[threadIdx.x] = threadIdx.x;
    table[0][threadIdx.x] = 16 + threadIdx.x;
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    int *d_second = d_out + 16, *readBack = nullptr, **d_table;
    cudaMalloc(&d_table, sizeof(int *));
    cudaMemcpyToSymbol(firstHalf, &d_out, sizeof(d_out));
    cudaMemcpy(d_table, &d_second, sizeof d_second, cudaMemcpyHostToDevice);
    fill<<<1, 16>>>(d_table);
    cudaMemcpy(&readBack, d_table, sizeof(readBack), cudaMemcpyDeviceToHost);
    const bool same = readBack == d_second;
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    cudaFree(d_table);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != i || !same;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
