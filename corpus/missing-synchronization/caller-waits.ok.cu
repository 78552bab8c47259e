// Library functions that leave the waiting to their caller or to code that is not in sight.
#include <cstdio>

void waitFor(cudaStream_t stream);

__global__ void trace(const float *values) { printf("%f\n", values[threadIdx.x]); }

void traceAll(const float *d_values, int count, cudaStream_t stream) { trace<<<1, count, 0, stream>>>(d_values); }

float firstOf(const float *d_values, size_t count, cudaStream_t stream) {
    float *staging;
    cudaMallocHost(&staging, count * sizeof(float));
    cudaMemcpyAsync(staging, d_values, count * sizeof(float), cudaMemcpyDeviceToHost, stream);
    waitFor(stream);
    float first = staging[0];
    cudaFreeHost(staging);
    return first;
}

float between(cudaEvent_t start, cudaEvent_t stop) {
    float milliseconds = 0;
    cudaEventElapsedTime(&milliseconds, start, stop);
    return milliseconds;
}
