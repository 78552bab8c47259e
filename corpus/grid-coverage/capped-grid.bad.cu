// shows: wrong-result
// The grid is capped at 64 blocks, and the kernel takes one element for each thread.
#include <algorithm>
#include <cstdio>
#include <vector>

__global__ void number(int *values, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) values[i] = i + 1;
}

int main() {
    const int n = 50000;
    std::vector<int> values(n);
    int *d_values;
    cudaMalloc(&d_values, n * sizeof(int));
    cudaMemcpy(d_values, values.data(), n * sizeof(int), cudaMemcpyHostToDevice);
    int blocks = (n + 255) / 256;
    number<<<std::min(blocks, 64), 256>>>(d_values, n); // expect: grid-coverage
    cudaMemcpy(values.data(), d_values, n * sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != i + 1;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
