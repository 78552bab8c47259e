// Removed functions in branches for old toolkits and architectures.
#include <cstdio>

__device__ int fromFirstLane(int v) {
#if CUDART_VERSION >= 9000
    return __shfl_sync(0xffffffffu, v, 0);
#else
    return __shfl(v, 0);
#endif
}

__global__ void broadcast(int *out) { out[threadIdx.x] = fromFirstLane(threadIdx.x + 7); }

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    broadcast<<<1, 32>>>(d_out);
#if CUDART_VERSION < 4000
    cudaThreadSynchronize();
#endif
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != 7;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
