// shows: slower
constexpr int count = 1 << 20;

__global__ void settle(float *values) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    float x = values[i];
    for (int step = 0; step < 500; ++step) x = 0.9 * x + 0.2; // expect: double-arithmetic
    values[i] = x;
}

int main() {
    float *d_values;
    cudaMalloc(&d_values, count * sizeof(float));
    cudaMemset(d_values, 0, count * sizeof(float));
    for (int round = 0; round < 20; ++round) settle<<<count / 256, 256>>>(d_values);
    float result = 0;
    cudaMemcpy(&result, d_values, sizeof result, cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    return result < 1.99f || result > 2.01f;
}
