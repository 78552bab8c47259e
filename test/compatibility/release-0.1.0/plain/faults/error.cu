__global__ void fill(int *out) { out[threadIdx.x] = 1; }

void run() {
    int *out;
    cudaMalloc(&out, 64 * sizeof(int));
    fill<<<1, 128>>>(out);
    cudaFree(out);
}

/* é */ dim3 shape() { return (4, 2); }
