// Halving 768 comes to a width of 3, whose last partial sum is never added.
#include <cstdio>

__global__ void sum(const int *values, int *total, int n) {
    __shared__ int partial[1024];
    int t = threadIdx.x, own = 0;
    for (int i = t; i < n; i += blockDim.x) own += values[i];
    partial[t] = own;
    __syncthreads();
    for (int half = blockDim.x / 2; half > 0; half /= 2) {
        if (t < half) partial[t] += partial[t + half];
        __syncthreads();
    }
    if (t == 0) *total = partial[0];
}

int main() {
    const int n = 3000;
    int values[n], total[1] = {}, *d_values, *d_total;
    for (int i = 0; i < n; ++i) values[i] = i + 1;
    cudaMalloc(&d_values, sizeof(values));
    cudaMemcpy(d_values, values, sizeof(values), cudaMemcpyHostToDevice);
    cudaMalloc(&d_total, sizeof(total));
    sum<<<1, 512>>>(d_values, d_total, n);
    cudaMemcpy(total, d_total, sizeof(total), cudaMemcpyDeviceToHost);
    cudaFree(d_total);
    cudaFree(d_values);
    int wrong = total[0] != n * (n + 1) / 2;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
