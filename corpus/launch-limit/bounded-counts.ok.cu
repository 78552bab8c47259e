// A constant grid with a computed block, where a clamp, a test or the runtime bounds the block.
#include <algorithm>
#include <stdexcept>

__global__ void clear(float *values, int n) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) values[i] = 0;
}

void clearClamped(float *values, int n) { clear<<<256, std::min((n + 255) / 256, 1024)>>>(values, n); }

void clearSmall(float *values, int n) {
    if (n > 1024) throw std::length_error("too many values");
    clear<<<1, n>>>(values, n);
}

void clearSuggested(float *values, int n) {
    int blocks, threads;
    cudaOccupancyMaxPotentialBlockSize(&blocks, &threads, clear);
    clear<<<128, threads>>>(values, n);
}
