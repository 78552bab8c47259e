// Parenthesised lists assigned to a dim3 member and returned as a dim3.
#include <cstdio>

struct Shape {
    dim3 grid, block;
};

static dim3 cube(int edge) { return dim3(edge, edge, edge); }

__global__ void countThreads(int *total) { atomicAdd(total, 1); }

int main() {
    int total[1] = {}, *d_total;
    cudaMalloc(&d_total, sizeof(total));
    cudaMemset(d_total, 0, sizeof(total));
    Shape shape;
    shape.grid = dim3(3, 2);
    shape.block = cube(4);
    countThreads<<<shape.grid, shape.block>>>(d_total);
    cudaMemcpy(total, d_total, sizeof(total), cudaMemcpyDeviceToHost);
    cudaFree(d_total);
    int wrong = total[0] != 384;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
