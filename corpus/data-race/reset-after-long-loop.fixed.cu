// A shared value is cleared for its next use while slower threads are still in the last round of the loop that reads
// it.
#include <cstdio>

constexpr int threads = 128, rounds = 1000;

__global__ void countPairs(const int *pivots, int *total) {
    __shared__ int slot;
    int above = 0;
    for (int round = 0; round < rounds; ++round) {
        __syncthreads();
        if (threadIdx.x == 0) slot = pivots[round];
        __syncthreads();
        above += (int)threadIdx.x > slot;
    }
    __syncthreads();
    if (threadIdx.x == 0) slot = 0;
    __syncthreads();
    atomicAdd(&slot, above);
    __syncthreads();
    if (threadIdx.x == 0) *total = slot;
}

int main() {
    int pivots[rounds], total[1] = {}, expected = 0, *d_pivots, *d_total;
    for (int i = 0; i < rounds; ++i) pivots[i] = i % threads;
    for (int i = 0; i < rounds; ++i) expected += threads - 1 - pivots[i];
    cudaMalloc(&d_pivots, sizeof(pivots));
    cudaMemcpy(d_pivots, pivots, sizeof(pivots), cudaMemcpyHostToDevice);
    cudaMalloc(&d_total, sizeof(total));
    countPairs<<<1, threads>>>(d_pivots, d_total);
    cudaMemcpy(total, d_total, sizeof(total), cudaMemcpyDeviceToHost);
    cudaFree(d_total);
    cudaFree(d_pivots);
    int wrong = total[0] != expected;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
