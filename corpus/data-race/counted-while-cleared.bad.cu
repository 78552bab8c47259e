// shows: wrong-result
// Counting begins before every bin is cleared. Thread 0 has another task first, so it wipes what others have counted.
#include <cstdio>

constexpr int bins = 256;

__global__ void histogram(const int *samples, int *counts, unsigned *checksum, int n) {
    __shared__ int local[bins];
    if (threadIdx.x == 0) {
        unsigned hash = 0;
        for (int i = 0; i < n; ++i) hash = hash * 31 + samples[i];
        *checksum = hash;
    }
    local[threadIdx.x] = 0;
    for (int i = threadIdx.x; i < n; i += blockDim.x) atomicAdd(&local[samples[i]], 1); // expect: data-race
    __syncthreads();
    counts[threadIdx.x] = local[threadIdx.x];
}

int main() {
    const int each = 64, n = each * bins;
    int samples[n], counts[bins] = {}, *d_samples, *d_counts;
    unsigned *d_checksum;
    for (int i = 0; i < n; ++i) samples[i] = i / each;
    cudaMalloc(&d_samples, sizeof(samples));
    cudaMemcpy(d_samples, samples, sizeof(samples), cudaMemcpyHostToDevice);
    cudaMalloc(&d_counts, sizeof(counts));
    cudaMalloc(&d_checksum, sizeof(unsigned));
    histogram<<<1, bins>>>(d_samples, d_counts, d_checksum, n);
    cudaMemcpy(counts, d_counts, sizeof(counts), cudaMemcpyDeviceToHost);
    cudaFree(d_checksum);
    cudaFree(d_counts);
    cudaFree(d_samples);
    int wrong = 0;
    for (int i = 0; i < bins; ++i) wrong += counts[i] != each;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
