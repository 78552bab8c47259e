// shows: memcheck
// A kernel uses dynamic shared memory, and its launch asks for none.
#include <cstdio>

__global__ void reverse(int *out) {
    extern __shared__ int tile[];
    tile[threadIdx.x] = threadIdx.x;
    __syncthreads();
    out[threadIdx.x] = tile[blockDim.x - 1 - threadIdx.x];
}

int main() {
    const int n = 1024;
    int values[n] = {}, *d_values;
    cudaMalloc(&d_values, sizeof(values));
    reverse<<<1, n>>>(d_values); // expect: shared-memory-size
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != n - 1 - i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
