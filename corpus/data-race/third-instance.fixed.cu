// Waiting for the warp is enough in the first two instances of the template. The third has four warps.
#include <cstdio>

template <int width> __global__ void reverse(int *values) {
    __shared__ int tile[width];
    tile[threadIdx.x] = values[threadIdx.x];
    __syncwarp();
    __syncthreads();
    values[threadIdx.x] = tile[width - 1 - threadIdx.x];
}

int main() {
    const int n = 16 + 32 + 128;
    int values[n], *d_values;
    for (int i = 0; i < n; ++i) values[i] = i;
    cudaMalloc(&d_values, sizeof(values));
    cudaMemcpy(d_values, values, sizeof(values), cudaMemcpyHostToDevice);
    reverse<16><<<1, 16>>>(d_values);
    reverse<32><<<1, 32>>>(d_values + 16);
    reverse<128><<<1, 128>>>(d_values + 48);
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != (i < 16 ? 15 : i < 48 ? 16 + 47 : 48 + 175) - i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
