// Device variables that the host may use: a managed one, and a constant whose value the compiler knows.
#include <cstdio>

__device__ __managed__ int total;
__device__ constexpr int threads = 32;

__global__ void count() { atomicAdd(&total, 1); }

int main() {
    total = 10;
    count<<<1, threads>>>();
    cudaDeviceSynchronize();
    int wrong = total != 10 + threads;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
