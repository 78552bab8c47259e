struct Point {
    float x, y, z;
};

__global__ void lengths(const Point *points, float *out, int n) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) out[i] = points[i].x * points[i].x + points[i].y * points[i].y + points[i].z * points[i].z;
}

__global__ void grey(const float *rgba, float *out, int n) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    float sum = 0;
    for (int channel = 0; channel < 4; ++channel) sum += rgba[4 * i + channel];
    out[i] = sum;
}

// The stride is 1 for most callers.
__global__ void scale(float *x, int step, int n) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) x[i * step] *= 2;
}

__global__ void gather(const float *in, const int *index, float *out, int n) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) out[i] = in[index[i]];
}
