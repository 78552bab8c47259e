constexpr int count = 1 << 20;

__global__ void countOnes(const float *values, float *total) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    float value = values[i] + 1;
    for (int step = 16; step > 0; step /= 2) value += __shfl_down_sync(0xffffffff, value, step);
    if (threadIdx.x % 32 == 0) atomicAdd(total, value);
}

int main() {
    float *d_values;
    cudaMalloc(&d_values, count * sizeof(float));
    cudaMemset(d_values, 0, count * sizeof(float));
    float *d_total;
    cudaMalloc(&d_total, sizeof(float));
    cudaMemset(d_total, 0, sizeof(float));
    for (int round = 0; round < 10; ++round) countOnes<<<count / 256, 256>>>(d_values, d_total);
    float result = 0;
    cudaMemcpy(&result, d_total, sizeof result, cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    cudaFree(d_total);
    return result != 10 * count;
}
