#include "scale.h"

__global__ void scale(float *values, int count, float factor) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) values[i] *= factor;
}

int scaleOnDevice(float *values, int count, float factor) {
    const size_t bytes = count * sizeof(float);
    float *d_values;
    cudaMalloc(&d_values, bytes);
    cudaMemcpy(d_values, values, bytes, cudaMemcpyHostToDevice);
    scale<<<(count + 63) / 64, 64>>>(d_values, count, factor);
    cudaMemcpy(values, d_values, bytes, cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    return cudaGetLastError() != cudaSuccess;
}
