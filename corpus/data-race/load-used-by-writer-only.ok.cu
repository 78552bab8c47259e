// All threads load the previous count, and all but the one that replaces it throw the value away.
#include <cstdio>

__global__ void countOdd(const int *values, int *counts, int *changes) {
    int odd = __syncthreads_count(values[blockIdx.x * blockDim.x + threadIdx.x] % 2);
    int before = counts[blockIdx.x];
    if (threadIdx.x == 0) {
        counts[blockIdx.x] = odd;
        changes[blockIdx.x] = odd - before;
    }
}

int main() {
    const int blocks = 4, threads = 128, n = blocks * threads;
    int values[n], counts[blocks], changes[blocks] = {}, *d_values, *d_counts, *d_changes;
    for (int i = 0; i < n; ++i) values[i] = i;
    for (int i = 0; i < blocks; ++i) counts[i] = 20 + i;
    cudaMalloc(&d_values, sizeof(values));
    cudaMemcpy(d_values, values, sizeof(values), cudaMemcpyHostToDevice);
    cudaMalloc(&d_counts, sizeof(counts));
    cudaMemcpy(d_counts, counts, sizeof(counts), cudaMemcpyHostToDevice);
    cudaMalloc(&d_changes, sizeof(changes));
    countOdd<<<blocks, threads>>>(d_values, d_counts, d_changes);
    cudaMemcpy(changes, d_changes, sizeof(changes), cudaMemcpyDeviceToHost);
    cudaFree(d_changes);
    cudaFree(d_counts);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < blocks; ++i) wrong += changes[i] != threads / 2 - (20 + i);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
