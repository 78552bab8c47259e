// A table with a copy for each side, and a static variable of a device function.
#include <cstdio>

#define ON_DEVICE __constant__

const int hostWeights[4] = {1, 3, 3, 1};
ON_DEVICE int deviceWeights[4] = {1, 3, 3, 1};

__host__ __device__ int weight(int i) {
#ifdef __CUDA_ARCH__
    return deviceWeights[i % 4];
#else
    return hostWeights[i % 4];
#endif
}

__device__ int sign(int i) {
    static const int signs[2] = {1, -1};
    return signs[i % 2];
}

__global__ void weigh(int *out) { out[threadIdx.x] = sign(threadIdx.x) * weight(threadIdx.x); }

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    weigh<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != (i % 2 ? -weight(i) : weight(i));
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
