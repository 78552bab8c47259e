// A template helper whose download has the operands in the order of an upload.
#include <cstdio>

template <typename T> __global__ void squares(T *out) { out[threadIdx.x] = threadIdx.x * threadIdx.x; }

template <typename T> void tabulate(T *table, int count) {
    T *d_table;
    cudaMalloc(&d_table, count * sizeof(T));
    squares<<<1, count>>>(d_table);
    cudaMemcpy(table, d_table, count * sizeof(T), cudaMemcpyDeviceToHost);
    cudaFree(d_table);
}

int main() {
    const int n = 64;
    float table[n] = {};
    tabulate(table, n);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += table[i] != i * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
