// shows: wrong-result
// Parenthesised pairs as the grid and the block of a launch.
#include <cstdio>

#define TILE 4

template <typename T> __global__ void countThreads(T *total) { atomicAdd(total, T(1)); }

int main() {
    const int across = 3, down = 2;
    int total[1] = {}, *d_total;
    cudaMalloc(&d_total, sizeof(total));
    cudaMemset(d_total, 0, sizeof(total));
    countThreads<<<(across, down), 16>>>(d_total); // expect: comma-dim3
    countThreads<<<6, (TILE, TILE)>>>(d_total); // expect: comma-dim3
    cudaMemcpy(total, d_total, sizeof(total), cudaMemcpyDeviceToHost);
    cudaFree(d_total);
    int wrong = total[0] != 192;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
