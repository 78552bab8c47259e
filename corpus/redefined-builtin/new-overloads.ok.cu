// Overloads of built-in functions for types that CUDA leaves out.
#include <cstdio>

// Right for values that are not negative, whose bits are ordered as they are.
__device__ float atomicMax(float *target, float v) {
    return __int_as_float(atomicMax((int *)target, __float_as_int(v)));
}
__device__ float2 make_float2(float both) { return make_float2(both, both); }
__device__ float2 max(float2 a, float2 b) { return make_float2(fmaxf(a.x, b.x), fmaxf(a.y, b.y)); }

__global__ void peak(float *highest) { atomicMax(highest, max(make_float2(threadIdx.x), make_float2(5)).y); }

int main() {
    float highest[1] = {}, *d_highest;
    cudaMalloc(&d_highest, sizeof(highest));
    cudaMemset(d_highest, 0, sizeof(highest));
    peak<<<1, 32>>>(d_highest);
    cudaMemcpy(highest, d_highest, sizeof(highest), cudaMemcpyDeviceToHost);
    cudaFree(d_highest);
    int wrong = highest[0] != 31;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
