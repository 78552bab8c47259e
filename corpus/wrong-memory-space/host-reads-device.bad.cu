// shows: crash
// The host reads a result straight from device memory.
#include <cstdio>

int *d_total;

__global__ void count(int *total) { atomicAdd(total, 1); }

static int readTotal() {
    return *d_total; // expect: wrong-memory-space
}

int main() {
    cudaMalloc(&d_total, sizeof(int));
    cudaMemset(d_total, 0, sizeof(int));
    count<<<2, 32>>>(d_total);
    cudaDeviceSynchronize();
    int wrong = readTotal() != 64;
    cudaFree(d_total);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
