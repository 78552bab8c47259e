// Grids that are empty only for sizes that a caller would not give, and a count that starts at 0 and is queried.
__global__ void clear(float *values, int n) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) values[i] = 0;
}

void clearAll(float *values, int n) { clear<<<(n + 255) / 256, 256>>>(values, n); }

void clearLevels(float *values, int n) {
    for (int blocks = n / 256; blocks > 0; blocks /= 2) clear<<<blocks, 256>>>(values, n);
}

void clearOnEveryProcessor(float *values, int n) {
    int processors = 0;
    cudaDeviceGetAttribute(&processors, cudaDevAttrMultiProcessorCount, 0);
    clear<<<processors, 256>>>(values, n);
}
