// All threads write behind a fence, and the block that draws the last ticket reads every element.
#include <cstdio>

__global__ void numberAndMirror(volatile int *scratch, int *tickets, int *out, int n) {
    __shared__ int ticket;
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    scratch[i] = i + 1;
    __threadfence();
    __syncthreads();
    if (threadIdx.x == 0) ticket = atomicAdd(tickets, 1);
    __syncthreads();
    if (ticket != gridDim.x - 1) return;
    __threadfence();
    for (int k = threadIdx.x; k < n; k += blockDim.x) out[k] = scratch[n - 1 - k];
}

int main() {
    const int n = 2048;
    int out[n] = {}, tickets[1] = {}, *d_out, *d_tickets, *d_scratch;
    cudaMalloc(&d_scratch, sizeof(out));
    cudaMalloc(&d_tickets, sizeof(tickets));
    cudaMemset(d_tickets, 0, sizeof(tickets));
    cudaMalloc(&d_out, sizeof(out));
    numberAndMirror<<<n / 128, 128>>>(d_scratch, d_tickets, d_out, n);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    cudaFree(d_tickets);
    cudaFree(d_scratch);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += out[i] != n - i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
