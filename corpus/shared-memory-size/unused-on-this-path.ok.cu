// Dynamic shared memory is declared, and the launch without it takes the path that leaves it alone.
#include <cstdio>

__global__ void countDown(int *out, bool staged) {
    extern __shared__ int tile[];
    int mirror = blockDim.x - 1 - threadIdx.x;
    if (!staged) {
        out[threadIdx.x] = mirror;
        return;
    }
    tile[threadIdx.x] = threadIdx.x;
    __syncthreads();
    out[threadIdx.x] += tile[mirror];
}

int main() {
    const int n = 64;
    int values[n], *d_values;
    cudaMalloc(&d_values, sizeof(values));
    for (int pass = 0; pass < 2; ++pass) countDown<<<1, n, pass == 1 ? sizeof(values) : 0>>>(d_values, pass == 1);
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != 2 * (n - 1 - i);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
