// The comma operator in a launch, used on purpose for the effect of its left side.
#include <cstdio>

#define COUNTED(blocks) (++launches, (blocks))

__global__ void countThreads(int *total) { atomicAdd(total, 1); }

int main() {
    int total[1] = {}, *d_total;
    cudaMalloc(&d_total, sizeof(total));
    cudaMemset(d_total, 0, sizeof(total));
    int launches = 0;
    dim3 block;
    block.x = 8, block.y = 4;
    countThreads<<<COUNTED(2), block>>>(d_total);
    dim3 grid = (++launches, dim3(2, 2));
    countThreads<<<grid, block>>>(d_total);
    cudaMemcpy(total, d_total, sizeof(total), cudaMemcpyDeviceToHost);
    cudaFree(d_total);
    int wrong = total[0] != 192 || launches != 2;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
