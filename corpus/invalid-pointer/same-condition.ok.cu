// A buffer that is allocated and used under the same condition, or only when it has elements.
__global__ void mask(float *values, const bool *keep, bool masked, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n && masked && !keep[i]) values[i] = 0;
}

void applyMask(float *d_values, const bool *keep, int n, bool masked) {
    bool *d_keep = nullptr;
    if (masked) cudaMalloc(&d_keep, n * sizeof(bool));
    if (masked) cudaMemcpy(d_keep, keep, n * sizeof(bool), cudaMemcpyHostToDevice);
    mask<<<(n + 255) / 256, 256>>>(d_values, d_keep, masked, n);
    cudaFree(d_keep);
}

float *uploadAny(const float *values, size_t count) {
    float *device = nullptr;
    if (count > 0) cudaMalloc(&device, count * sizeof(float));
    cudaMemcpy(device, values, count * sizeof(float), cudaMemcpyHostToDevice);
    return device;
}
