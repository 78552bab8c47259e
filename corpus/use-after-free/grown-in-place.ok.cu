// A pointer is freed and then takes the address of a larger copy.
#include <cstdio>

__global__ void number(int *values) { values[threadIdx.x] = threadIdx.x; }

static void grow(int *&values, int count) {
    int *larger;
    cudaMalloc(&larger, 2 * count * sizeof(int));
    cudaMemcpy(larger, values, count * sizeof(int), cudaMemcpyDeviceToDevice);
    cudaMemcpy(larger + count, values, count * sizeof(int), cudaMemcpyDeviceToDevice);
    cudaFree(values);
    values = larger;
}

int main() {
    const int n = 64;
    int values[n], *d_values;
    cudaMalloc(&d_values, 8 * sizeof(int));
    number<<<1, 8>>>(d_values);
    for (int count = 8; count < n; count *= 2) grow(d_values, count);
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != i % 8;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
