// A kernel is given the storage of a std::vector instead of its copy on the device.
#include <cstdio>
#include <vector>

__global__ void twice(int *values) { values[threadIdx.x] *= 2; }

int main() {
    const int n = 64;
    std::vector<int> values(n, 21);
    int *d_values;
    cudaMalloc(&d_values, n * sizeof(int));
    cudaMemcpy(d_values, values.data(), n * sizeof(int), cudaMemcpyHostToDevice);
    twice<<<1, n>>>(d_values);
    cudaMemcpy(values.data(), d_values, n * sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != 42;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
