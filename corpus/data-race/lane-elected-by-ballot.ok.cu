// The lowest lane with a hit updates the counter of its warp, and no other lane does.
#include <cstdio>

constexpr int threads = 128, warps = threads / 32;

__global__ void countMultiples(const int *values, int *counts, int n) {
    __shared__ int hits[warps];
    int lane = threadIdx.x % 32, warp = threadIdx.x / 32;
    if (lane == 0) hits[warp] = 0;
    __syncwarp();
    for (int base = 0; base < n; base += threads) {
        unsigned votes = __ballot_sync(~0u, values[base + threadIdx.x] % 3 == 0);
        if (lane == __ffs(votes) - 1) hits[warp] += __popc(votes);
        __syncwarp();
    }
    if (lane == 0) counts[warp] = hits[warp];
}

int main() {
    const int n = 6 * threads;
    int values[n], counts[warps] = {}, *d_values, *d_counts;
    for (int i = 0; i < n; ++i) values[i] = i;
    cudaMalloc(&d_values, sizeof(values));
    cudaMemcpy(d_values, values, sizeof(values), cudaMemcpyHostToDevice);
    cudaMalloc(&d_counts, sizeof(counts));
    countMultiples<<<1, threads>>>(d_values, d_counts, n);
    cudaMemcpy(counts, d_counts, sizeof(counts), cudaMemcpyDeviceToHost);
    cudaFree(d_counts);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < warps; ++i) wrong += counts[i] != n / 3 / warps;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
