// A kernel adds to memory that it has set itself, in the same thread or before a barrier.
#include <cstdio>

__global__ void sums(int *each, int *total) {
    if (threadIdx.x == 0) *total = 0;
    each[threadIdx.x] = 0;
    for (int k = 1; k <= 4; ++k) each[threadIdx.x] += k;
    __syncthreads();
    atomicAdd(total, each[threadIdx.x]);
}

int main() {
    int total = 0, *d_each, *d_total;
    cudaMalloc(&d_each, 64 * sizeof(int));
    cudaMalloc(&d_total, sizeof(int));
    sums<<<1, 64>>>(d_each, d_total);
    cudaMemcpy(&total, d_total, sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(d_each);
    cudaFree(d_total);
    int wrong = total != 640;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
