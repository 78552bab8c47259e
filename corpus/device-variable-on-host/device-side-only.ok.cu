// A device variable in the device side of a function for both sides, and host variables of the same name.
#include <cstdio>

__constant__ int gain = 3;

struct Settings {
    int gain;
};

__host__ __device__ int scaled(int v) {
#ifdef __CUDA_ARCH__
    return gain * v;
#else
    return 3 * v;
#endif
}

__global__ void scale(int *out) { out[threadIdx.x] = scaled(threadIdx.x); }

int main() {
    Settings settings = {3};
    const int gain = settings.gain;
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    scale<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != scaled(i) || out[i] != gain * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
