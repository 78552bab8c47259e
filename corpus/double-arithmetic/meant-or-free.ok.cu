__global__ void mixed(float *values, const double *weights, double scale, int n) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    const float third = 1.0 / 3.0;
    float x = values[i] * 0.5;
    x = x * weights[i] + 0.1;
    x = (double)x * 0.1 + 0.7;
    x = x * scale * 0.1;
    x = x * 1e-60 * 1e70;
    values[i] = x * third;
}

__global__ void once(float *value) { *value = *value * 0.1 + 0.3; }

void adjust(float *d_value) { once<<<1, 1>>>(d_value); }
