// The limit is raised once behind a static flag or by another entry point, and exactly 48 KB needs no raising.
template <int Count> __global__ void sample(int *out) {
    extern __shared__ int table[];
    for (int i = threadIdx.x; i < Count; i += blockDim.x) table[i] = i;
    __syncthreads();
    out[threadIdx.x] = table[Count - 1 - threadIdx.x];
}

void sampleSmall(int *out) { sample<12288><<<1, 256, 48 * 1024>>>(out); }

void sampleMedium(int *out) {
    auto kernel = sample<14336>;
    static bool raised = false;
    if (!raised) cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, 56 * 1024);
    raised = true;
    kernel<<<1, 256, 56 * 1024>>>(out);
}

void initialize() { cudaFuncSetAttribute(sample<16384>, cudaFuncAttributeMaxDynamicSharedMemorySize, 64 * 1024); }

void sampleLarge(int *out) { sample<16384><<<1, 256, 64 * 1024>>>(out); }
