// A short input gets a block of its own length, which need not be a power of two.
#include <algorithm>
#include <cstdio>
#include <vector>

__global__ void sum(const int *values, int *total, int n) {
    __shared__ int partial[512];
    int t = threadIdx.x, own = 0;
    for (int i = t; i < n; i += blockDim.x) own += values[i];
    partial[t] = own;
    __syncthreads();
    for (int half = blockDim.x / 2; half > 0; half >>= 1) {
        if (t < half) partial[t] += partial[t + half];
        __syncthreads();
    }
    if (t == 0) *total = partial[0];
}

int main() {
    const int n = 300;
    std::vector<int> values(n, 1);
    int total[1] = {}, *d_values, *d_total;
    cudaMalloc(&d_values, n * sizeof(int));
    cudaMemcpy(d_values, values.data(), n * sizeof(int), cudaMemcpyHostToDevice);
    cudaMalloc(&d_total, sizeof(total));
    int threads = 1;
    while (threads < std::min(n, 512)) threads *= 2;
    sum<<<1, threads>>>(d_values, d_total, n);
    cudaMemcpy(total, d_total, sizeof(total), cudaMemcpyDeviceToHost);
    cudaFree(d_total);
    cudaFree(d_values);
    int wrong = total[0] != n;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
