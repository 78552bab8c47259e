// The caller keeps the range inside the count. With all inputs equal, no thread does anything.
__global__ void clear(float *forces, int first, int last) {
    int i = blockIdx.x * blockDim.x + threadIdx.x + first;
    if (i >= last) return;
    forces[i] = 0;
}

struct Potential {
    float *forces;
    int first, last, capacity;

    void compute(int count) {
        if (capacity < count) {
            cudaFree(forces);
            cudaMalloc(&forces, count * sizeof(float));
            capacity = count;
        }
        clear<<<(last - first - 1) / 256 + 1, 256>>>(forces, first, last);
    }
};
