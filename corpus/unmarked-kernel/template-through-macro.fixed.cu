// A template with no qualifier, launched through a macro.
#include <cstdio>

#define LAUNCH(kernel, threads, ...) kernel<<<1, threads>>>(__VA_ARGS__)

template <typename T> __global__ void fill(T *out, T value) {
    out[threadIdx.x] = value;
}

int main() {
    float out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    LAUNCH(fill, 32, d_out, 2.5f);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != 2.5f;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
