// The host reads a device variable directly, and gets its own shadow of it.
#include <cstdio>

__device__ int visits = 0;

__global__ void walk() { atomicAdd(&visits, 1); }

int main() {
    walk<<<2, 32>>>();
    cudaDeviceSynchronize();
    int total = 0;
    cudaMemcpyFromSymbol(&total, visits, sizeof(visits));
    int wrong = total != 64;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
