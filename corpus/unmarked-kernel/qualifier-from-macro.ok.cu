// Kernels whose qualifier comes from a macro, even one named global, or follows the return type.
#include <cstdio>

#define KERNEL extern "C" __global__ void
#define global __global__

KERNEL number(int *out) { out[threadIdx.x] = threadIdx.x; }
global void twice(int *out) { out[threadIdx.x] *= 2; }
static void __global__ __launch_bounds__(32) increment(int *out) { out[threadIdx.x] += 1; }

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    number<<<1, 32>>>(d_out);
    twice<<<1, 32>>>(d_out);
    increment<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != 2 * i + 1;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
