// Asynchronous copies have finished with pageable memory by the time they return.
#include <algorithm>
#include <cstdio>
#include <vector>

__global__ void twice(int *values) { values[threadIdx.x] *= 2; }

int main() {
    const int n = 64;
    std::vector<int> values(n, 21);
    int *d_values;
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    cudaMalloc(&d_values, n * sizeof(int));
    cudaMemcpyAsync(d_values, values.data(), n * sizeof(int), cudaMemcpyHostToDevice, stream);
    std::fill(values.begin(), values.end(), 0);
    twice<<<1, n, 0, stream>>>(d_values);
    cudaMemcpyAsync(values.data(), d_values, n * sizeof(int), cudaMemcpyDeviceToHost, stream);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != 42;
    cudaFree(d_values);
    cudaStreamDestroy(stream);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
