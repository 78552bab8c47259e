// Kernels on two unordered streams add atomically to one total.
#include <cstdio>

__global__ void count(int *total) { atomicAdd(total, 1); }

int main() {
    int total = 0, *d_total;
    cudaStream_t left, right;
    cudaStreamCreate(&left);
    cudaStreamCreate(&right);
    cudaMalloc(&d_total, sizeof(int));
    cudaMemset(d_total, 0, sizeof(int));
    count<<<1, 32, 0, left>>>(d_total);
    count<<<1, 32, 0, right>>>(d_total);
    cudaMemcpy(&total, d_total, sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(d_total);
    cudaStreamDestroy(left);
    cudaStreamDestroy(right);
    int wrong = total != 64;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
