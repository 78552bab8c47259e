// shows: memcheck
// A kernel cuts two arrays from its dynamic shared memory, and the launch pays for one.
#include <cstdio>

__global__ void mirrorSums(int *out) {
    extern __shared__ int storage[];
    int *keys = storage, *weights = storage + blockDim.x;
    keys[threadIdx.x] = threadIdx.x;
    weights[threadIdx.x] = threadIdx.x;
    __syncthreads();
    out[threadIdx.x] = keys[threadIdx.x] + weights[blockDim.x - 1 - threadIdx.x];
}

int main() {
    const int n = 512;
    int values[n] = {}, *d_values;
    cudaMalloc(&d_values, sizeof(values));
    mirrorSums<<<1, n, n * sizeof(int)>>>(d_values); // expect: shared-memory-size
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != n - 1;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
