// Device memory is given to the C library's free.
#include <cstdio>
#include <cstdlib>

__global__ void number(int *values) { values[threadIdx.x] = threadIdx.x; }

int main() {
    const int n = 64;
    int *values = (int *)malloc(n * sizeof(int)), *d_values;
    cudaMalloc(&d_values, n * sizeof(int));
    number<<<1, n>>>(d_values);
    cudaMemcpy(values, d_values, n * sizeof(int), cudaMemcpyDeviceToHost);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != i;
    free(values);
    cudaFree(d_values);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
