// The difference is signed, or a test against the upper limit catches the wrapped value.
__global__ void smooth(const float *in, float *out, unsigned n) {
    int t = threadIdx.x;
    float sum = in[max(t - 1, 0)];
    if (threadIdx.x - 2 >= 0 && threadIdx.x - 2 < n) sum += in[threadIdx.x - 2];
    int third = threadIdx.x - 3;
    if (third >= 0) sum += in[third];
    out[t] = sum;
}
