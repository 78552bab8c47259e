constexpr int count = 4096;

__global__ void advance(float *state) { state[blockIdx.x * blockDim.x + threadIdx.x] += 1; }

int main() {
    float *d_state;
    cudaMalloc(&d_state, count * sizeof(float));
    cudaMemset(d_state, 0, count * sizeof(float));
    for (int step = 0; step < 2000; ++step) {
        advance<<<count / 256, 256>>>(d_state);
    }
    cudaDeviceSynchronize();
    float result = 0;
    cudaMemcpy(&result, d_state, sizeof result, cudaMemcpyDeviceToHost);
    cudaFree(d_state);
    return result != 2000;
}
