// Components that a macro or an overloaded operator supplies, and warpSize, which has none.
#include <cstdio>

#define GLOBAL(axis) (blockIdx.axis * blockDim.axis + threadIdx.axis)
#define X_OF(v) ((v).x)

__device__ uint3 operator+(uint3 a, uint3 b) { return make_uint3(a.x + b.x, a.y + b.y, a.z + b.z); }

__global__ void fill(int *out) {
    uint3 sum = threadIdx + make_uint3(1, 0, 0);
    out[GLOBAL(x)] = sum.x + X_OF(blockIdx) * warpSize;
}

int main() {
    int out[64] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    fill<<<2, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 64; ++i) wrong += out[i] != i + 1;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
