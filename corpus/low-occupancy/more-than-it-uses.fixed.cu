constexpr int count = 1 << 22;
constexpr int sharedBytes = 128 * sizeof(float);

__global__ void reverseTiles(float *values) {
    extern __shared__ float tile[];
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    tile[threadIdx.x] = values[i];
    __syncthreads();
    values[i] = tile[blockDim.x - 1 - threadIdx.x] + 1;
}

int main() {
    float *d_values;
    cudaMalloc(&d_values, count * sizeof(float));
    cudaMemset(d_values, 0, count * sizeof(float));
    cudaFuncSetAttribute(reverseTiles, cudaFuncAttributeMaxDynamicSharedMemorySize, sharedBytes);
    for (int round = 0; round < 50; ++round) reverseTiles<<<count / 128, 128, sharedBytes>>>(d_values);
    float result = 0;
    cudaMemcpy(&result, d_values, sizeof result, cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    return result != 50;
}
