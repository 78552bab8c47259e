// Built-in names defined again in a namespace and in a class.
#include <cstdio>

namespace geometry {
struct float3 {
    float x, y, z;
};
__device__ int max(int a, int b) { return a > b ? a : b; }
} // namespace geometry

struct Ledger {
    __device__ static double atomicAdd(double *target, double amount) { return ::atomicAdd(target, amount); }
};

__global__ void deposit(double *total, geometry::float3 v) { Ledger::atomicAdd(total, v.z * geometry::max(1, 2)); }

int main() {
    double total[1] = {}, *d_total;
    cudaMalloc(&d_total, sizeof(total));
    cudaMemset(d_total, 0, sizeof(total));
    deposit<<<1, 32>>>(d_total, {1, 2, 3});
    cudaMemcpy(total, d_total, sizeof(total), cudaMemcpyDeviceToHost);
    cudaFree(d_total);
    int wrong = total[0] != 192;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
