// Divisions that give 0 and are then raised, and one that is done in floating point.
#include <algorithm>
#include <cmath>
#include <cstdio>

__global__ void increment(int *values, int n) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) ++values[i];
}

int main() {
    const int n = 100;
    int values[n], *d_values;
    cudaMalloc(&d_values, sizeof(values));
    cudaMemset(d_values, 0, sizeof(values));
    increment<<<std::max(n / 256, 1), 256>>>(d_values, n);
    increment<<<n / 256 + 1, 256>>>(d_values, n);
    increment<<<(int)std::ceil(n / 256.0), 256>>>(d_values, n);
    dim3 grid(n / 256, 0);
    if (n % 256 != 0) ++grid.x;
    grid.y = 1;
    increment<<<grid, 256, 0, 0>>>(d_values, n);
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != 4;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
