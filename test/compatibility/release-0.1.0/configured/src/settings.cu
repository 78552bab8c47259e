#include <device_launch_parameters.h>
#include <project.h>

#if defined(USE_CUDA) && TILE == 32 && __CUDA_ARCH__ == 860
dim3 tile() { return (TILE, 2); }
#endif

__global__ void halve(int *out) {
    if (threadIdx.x < 16) meet();
    out[threadIdx.x] = 1;
}

void start(int *out) {
    halve<<<1, 64>>>(out);
    TRY(cudaGetLastError());
}

void wait() { cudaDeviceSynchronize(); }

void overfill() {
    void *buffer = pool::take(0, 16);
    TRY(cudaMemset(buffer, 0, 64));
    pool::give(0, buffer);
}

void reuse() {
    void *buffer;
    TRY(cudaMalloc(&buffer, 16));
    pool::give(0, buffer);
    TRY(cudaMemset(buffer, 0, 4));
}

void lose() {
    float *buffer;
    TRY(cudaMalloc(&buffer, 64 * sizeof(float)));
    TRY(cudaMemset(buffer, 0, 64 * sizeof(float)));
}
