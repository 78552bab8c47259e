__global__ void histogram(const unsigned char *text, unsigned *bins, int n) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) atomicAdd(&bins[text[i]], 1);
}

__global__ void countErrors(const float *values, unsigned *errors, int n) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n && values[i] < 0) atomicAdd(errors, 1);
}

__global__ void takeTickets(unsigned *next, unsigned *tickets, int n) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) tickets[i] = atomicAdd(next, 1);
}

__global__ void countBlocks(unsigned *blocks) {
    if (threadIdx.x == 0) atomicAdd(blocks, 1);
}
