// Blocks and grids that reach each limit without passing it.
#include <cstdio>

__global__ void __launch_bounds__(1024) count(unsigned *total) { atomicAdd(total, 1u); }

int main() {
    unsigned total = 0, *d_total;
    cudaMalloc(&d_total, sizeof(total));
    cudaMemset(d_total, 0, sizeof(total));
    count<<<1, dim3(32, 32)>>>(d_total);
    count<<<1, dim3(4, 4, 64)>>>(d_total);
    count<<<dim3(1, 65535), 1>>>(d_total);
    count<<<70000, 1>>>(d_total);
    cudaMemcpy(&total, d_total, sizeof(total), cudaMemcpyDeviceToHost);
    cudaFree(d_total);
    int wrong = total != 2048 + 65535 + 70000;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
