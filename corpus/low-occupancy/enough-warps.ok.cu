__global__ void reverseTiles(float *values) {
    extern __shared__ float tile[];
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    tile[threadIdx.x] = values[i];
    __syncthreads();
    values[i] = tile[blockDim.x - 1 - threadIdx.x] + 1;
}

void reverseAll(float *d_values, int blocks) {
    cudaFuncSetAttribute(reverseTiles, cudaFuncAttributeMaxDynamicSharedMemorySize, 200 * 1024);
    reverseTiles<<<blocks, 1024, 200 * 1024>>>(d_values);
    reverseTiles<<<blocks, 128, 32 * 1024>>>(d_values);
    reverseTiles<<<16, 128, 200 * 1024>>>(d_values);
}
