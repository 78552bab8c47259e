// Copies of a part of a buffer: two halves, the first element and the last.
#include <cstdio>

__global__ void increment(int *values) { values[threadIdx.x] += 1; }

int main() {
    const int n = 64, half = n / 2;
    int values[n], last = 0, *d_values;
    for (int i = 0; i < n; ++i) values[i] = i;
    cudaMalloc(&d_values, 2 * n * sizeof(int));
    cudaMemcpy(d_values, values, half * sizeof(int), cudaMemcpyHostToDevice);
    cudaMemcpy(d_values + half, values + half, half * sizeof(int), cudaMemcpyHostToDevice);
    increment<<<1, n>>>(d_values);
    cudaMemcpy(values, d_values, sizeof(int), cudaMemcpyDeviceToHost);
    cudaMemcpy(&last, d_values + n - 1, sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = values[0] != 1 || last != n;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
