// Only the thread whose index is the loaded start of its segment scans that segment, so no two meet.
#include <cstdio>

constexpr int threads = 128;

__global__ void scanSegments(const int *starts, const int *ends, int *values) {
    __shared__ int sums[threads];
    int t = threadIdx.x;
    sums[t] = values[t];
    __syncthreads();
    if (t == starts[t])
        for (int k = t + 1; k < ends[t]; ++k) sums[k] += sums[k - 1];
    __syncthreads();
    values[t] = sums[t];
}

int main() {
    const int length = 10;
    int starts[threads], ends[threads], values[threads], *d_starts, *d_ends, *d_values;
    for (int i = 0; i < threads; ++i) {
        starts[i] = i - i % length;
        ends[i] = starts[i] + length < threads ? starts[i] + length : threads;
        values[i] = 1;
    }
    cudaMalloc(&d_starts, sizeof(starts));
    cudaMemcpy(d_starts, starts, sizeof(starts), cudaMemcpyHostToDevice);
    cudaMalloc(&d_ends, sizeof(ends));
    cudaMemcpy(d_ends, ends, sizeof(ends), cudaMemcpyHostToDevice);
    cudaMalloc(&d_values, sizeof(values));
    cudaMemcpy(d_values, values, sizeof(values), cudaMemcpyHostToDevice);
    scanSegments<<<1, threads>>>(d_starts, d_ends, d_values);
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    cudaFree(d_ends);
    cudaFree(d_starts);
    int wrong = 0;
    for (int i = 0; i < threads; ++i) wrong += values[i] != i % length + 1;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
