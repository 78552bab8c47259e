#include <project.h>

dim3 one() {
    return (4, 2);
}

dim3 two() {
    return (4, 2);
}

__global__ void shift(int *out) {
    __shared__ int row[64];
    row[threadIdx.x] = threadIdx.x;
    out[threadIdx.x] = row[63 - threadIdx.x];
}

__global__ void fill(int *out) { out[threadIdx.x] = 1; }

void run(int *result) {
    int *out;
    TRY(cudaMalloc(&out, 64 * sizeof(int)));
    shift<<<1, 64>>>(out);
    TRY(cudaGetLastError());
    fill<<<1, 128>>>(out);
    TRY(cudaGetLastError());
    fill<<<1, 2048>>>(result);
    TRY(cudaGetLastError());
    TRY(cudaFree(out));
}

void stage(int *device) {
    int *staging;
    cudaStream_t queue;
    TRY(cudaStreamCreate(&queue));
    TRY(cudaMallocHost(&staging, 4 * sizeof(int)));
    TRY(cudaMemcpyAsync(staging, device, 4 * sizeof(int),
                        cudaMemcpyDeviceToHost, queue));
    if (staging[0]) abort();
    TRY(cudaStreamDestroy(queue));
    TRY(cudaFreeHost(staging));
}
