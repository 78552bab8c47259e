// shows: wrong-result
// A launch asks for 64 KB of dynamic shared memory without raising the kernel's limit of 48 KB.
#include <cstdio>

__global__ void sample(int *out, int count) {
    extern __shared__ int table[];
    for (int i = threadIdx.x; i < count; i += blockDim.x) table[i] = i;
    __syncthreads();
    out[threadIdx.x] = table[count - 1 - threadIdx.x];
}

int main() {
    const int n = 256, count = 16384;
    int values[n] = {}, *d_values;
    cudaMalloc(&d_values, sizeof(values));
    sample<<<1, n, count * sizeof(int)>>>(d_values, count); // expect: shared-memory-size
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != count - 1 - i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
