// Addresses that are buffers: of a scalar, an array and an element.
#include <cstdio>

__global__ void addLast(int *values) { values[threadIdx.x] += values[32]; }

int main() {
    int values[32], offset = 5, fourth = 0, *d_values;
    for (int i = 0; i < 32; ++i) values[i] = i;
    cudaMalloc(&d_values, 33 * sizeof(int));
    cudaMemcpy(&d_values[0], &values, sizeof(values), cudaMemcpyHostToDevice);
    cudaMemcpy(&d_values[32], &offset, sizeof(offset), cudaMemcpyHostToDevice);
    addLast<<<1, 32>>>(d_values);
    cudaMemcpy(&values, &*d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaMemcpy(&fourth, &d_values[3], sizeof(fourth), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += values[i] != i + 5 || fourth != 8;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
