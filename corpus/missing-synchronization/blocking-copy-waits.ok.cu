// A blocking copy flushes a kernel's output and completes the events before it.
#include <cstdio>

__global__ void report(int *out) {
    printf("reporting\n");
    *out = 42;
}

int main() {
    int value = 0, *d_value;
    float milliseconds = -1;
    cudaEvent_t start, stop;
    cudaEventCreate(&start);
    cudaEventCreate(&stop);
    cudaMalloc(&d_value, sizeof(int));
    cudaEventRecord(start);
    report<<<1, 1>>>(d_value);
    cudaEventRecord(stop);
    cudaMemcpy(&value, d_value, sizeof(int), cudaMemcpyDeviceToHost);
    cudaEventElapsedTime(&milliseconds, start, stop);
    cudaEventDestroy(start);
    cudaEventDestroy(stop);
    cudaFree(d_value);
    return value != 42 || milliseconds < 0 || cudaGetLastError() != cudaSuccess;
}
