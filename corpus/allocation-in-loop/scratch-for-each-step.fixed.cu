constexpr int count = 1 << 20;

__global__ void advance(float *state, float *scratch) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    scratch[i] = state[i] + 1;
    state[i] = scratch[i];
}

int main() {
    float *d_state;
    cudaMalloc(&d_state, count * sizeof(float));
    cudaMemset(d_state, 0, count * sizeof(float));
    float *d_scratch;
    cudaMalloc(&d_scratch, count * sizeof(float));
    for (int step = 0; step < 200; ++step) advance<<<count / 256, 256>>>(d_state, d_scratch);
    cudaFree(d_scratch);
    float result = 0;
    cudaMemcpy(&result, d_state, sizeof result, cudaMemcpyDeviceToHost);
    cudaFree(d_state);
    return result != 200;
}
