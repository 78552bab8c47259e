#include "squares.h"

__global__ void square(int *values, int count) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) values[i] = i * i;
}

Squares makeSquares(int count) {
    Squares squares{nullptr, count};
    cudaMalloc(&squares.d_values, count * sizeof(int));
    square<<<(count + 63) / 64, 64>>>(squares.d_values, count);
    if (cudaGetLastError() != cudaSuccess) squares.count = 0;
    return squares;
}
