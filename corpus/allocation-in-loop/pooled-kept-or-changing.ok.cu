constexpr int count = 1 << 20;

__global__ void advance(float *state, float *scratch) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    scratch[i] = state[i] + 1;
    state[i] = scratch[i];
}

void fromPool(float *d_state, int steps, cudaStream_t stream) {
    for (int step = 0; step < steps; ++step) {
        float *d_scratch;
        cudaMallocAsync(&d_scratch, count * sizeof(float), stream);
        advance<<<count / 256, 256, 0, stream>>>(d_state, d_scratch);
        cudaFreeAsync(d_scratch, stream);
    }
}

void forEachLayer(float *d_state, float **layers, int layerCount) {
    for (int layer = 0; layer < layerCount; ++layer) {
        cudaMalloc(&layers[layer], count * sizeof(float));
        advance<<<count / 256, 256>>>(d_state, layers[layer]);
    }
}

void forEachSize(float *d_state, int most) {
    for (int blocks = 1; blocks <= most; ++blocks) {
        float *d_scratch;
        cudaMalloc(&d_scratch, blocks * 256 * sizeof(float));
        advance<<<blocks, 256>>>(d_state, d_scratch);
        cudaFree(d_scratch);
    }
}
