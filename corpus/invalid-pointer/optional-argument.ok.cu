// Null pointers that a kernel tests, or leaves alone because of a flag or a template argument.
#include <cstdio>

template <bool Scaled> __global__ void emit(int *out, const int *bias, const int *gain, int *trace, bool tracing) {
    int value = threadIdx.x;
    if (bias) value += bias[threadIdx.x];
    if (Scaled) value *= *gain;
    if (tracing) trace[threadIdx.x] = value;
    out[threadIdx.x] = value;
}

int main() {
    const int n = 64;
    int out[n], *d_out;
    cudaMalloc(&d_out, sizeof(out));
    emit<false><<<1, n>>>(d_out, nullptr, NULL, 0, false);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += out[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
