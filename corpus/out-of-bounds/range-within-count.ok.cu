// The caller keeps the range inside the count. With all three inputs equal, no thread does anything.
__global__ void clear(float *forces, int first, int last) {
    int i = blockIdx.x * blockDim.x + threadIdx.x + first;
    if (i < last) forces[i] = 0;
}

float *clearedRange(int count, int first, int last) {
    float *forces;
    cudaMalloc(&forces, count * sizeof(float));
    clear<<<(last - first - 1) / 256 + 1, 256>>>(forces, first, last);
    return forces;
}
