// Shuffles and a vote without _sync, in a template helper and in a kernel.
#include <cstdio>

template <typename T> __device__ T warpSum(T v) {
    for (int d = 16; d > 0; d /= 2) v += __shfl_down_sync(0xffffffffu, v, d);
    return __shfl_sync(0xffffffffu, v, 0);
}

__global__ void combine(int *out) {
    int lane = threadIdx.x;
    int partner = __shfl_xor_sync(0xffffffffu, lane, 1);
    unsigned low = __ballot_sync(0xffffffffu, lane < 4);
    out[lane] = warpSum(lane) + partner + low;
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    combine<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != 496 + (i ^ 1) + 15;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
