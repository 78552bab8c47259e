// Kernels launched through a function pointer and through template parameters.
#include <cstdio>

__global__ void number(int *out) { out[threadIdx.x] = threadIdx.x; }
__global__ void twice(int *out) { out[threadIdx.x] *= 2; }

template <typename Kernel> void launch(Kernel kernel, int *out) { kernel<<<1, 32>>>(out); }
template <void (*Kernel)(int *)> void launchFixed(int *out) { Kernel<<<1, 32>>>(out); }

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    void (*first)(int *) = number;
    first<<<1, 32>>>(d_out);
    launch(twice, d_out);
    launchFixed<twice>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != 4 * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
