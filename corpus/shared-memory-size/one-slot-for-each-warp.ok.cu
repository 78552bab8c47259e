// Far fewer elements than threads, in a size that is written without sizeof.
#include <cstdio>

__global__ void countWarps(int *total) {
    extern __shared__ int partial[];
    if (threadIdx.x % 32 == 0) partial[threadIdx.x / 32] = 1;
    __syncthreads();
    if (threadIdx.x != 0) return;
    int sum = 0;
    for (unsigned w = 0; w < blockDim.x / 32; ++w) sum += partial[w];
    *total = sum;
}

int main() {
    const int threads = 256;
    int total = 0, *d_total;
    cudaMalloc(&d_total, sizeof(int));
    countWarps<<<1, threads, threads / 8>>>(d_total);
    cudaMemcpy(&total, d_total, sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(d_total);
    int wrong = total != 8;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
