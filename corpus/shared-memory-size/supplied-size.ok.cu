// A size that the caller gives or that follows its block, and static shared memory that needs none.
__global__ void reverse(float *values) {
    extern __shared__ float tile[];
    tile[threadIdx.x] = values[threadIdx.x];
    __syncthreads();
    values[threadIdx.x] = tile[blockDim.x - 1 - threadIdx.x];
}

__global__ void reverse64(float *values) {
    __shared__ float fixed[64];
    fixed[threadIdx.x] = values[threadIdx.x];
    __syncthreads();
    values[threadIdx.x] = fixed[63 - threadIdx.x];
}

void reverseThrice(float *values, int threads, size_t sharedBytes, cudaStream_t stream) {
    reverse<<<1, threads, sharedBytes, stream>>>(values);
    reverse<<<1, threads, threads * sizeof(float), stream>>>(values);
    reverse64<<<1, 64, 0, stream>>>(values);
}
