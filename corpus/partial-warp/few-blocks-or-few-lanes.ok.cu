__global__ void clear(float *values, int n) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) values[i] = 0;
}

void clearTen(float *d_values) { clear<<<1, 10>>>(d_values, 10); }

void clearAll(float *d_values, int n) { clear<<<(n + 999) / 1000, 1000>>>(d_values, n); }

void clearWith(float *d_values, int n, int threads) { clear<<<(n + threads - 1) / threads, threads>>>(d_values, n); }
