// shows: link-error
// A kernel in a host file, where a header declares the built-in variables and nothing defines them.
#include <cstdio>
#include <cuda_runtime.h>
#include <device_launch_parameters.h>

__global__ void number(int *out) { out[blockIdx.x * blockDim.x + threadIdx.x] = blockIdx.x; } // expect: device-code-in-host-file

int main() {
    int out[64] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    void *arguments[] = {&d_out};
    cudaLaunchKernel((const void *)number, dim3(2), dim3(32), arguments, 0, nullptr);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 64; ++i) wrong += out[i] != i / 32;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
