// Macros, headers and host functions that nvcc supplies unasked.
#include <cstdio>

#if !defined(__NVCC__) || __CUDACC_VER_MAJOR__ < 9
#error "nvcc 9 or later is required"
#endif

__global__ void number(int *out) {
    auto thread = threadIdx;
    out[thread.x] = thread.x;
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    memset(out, 0xFF, sizeof(out));
    number<<<1, min(32, max(8, 64))>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += fabs(out[i] - (double)i) > 0.5;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
