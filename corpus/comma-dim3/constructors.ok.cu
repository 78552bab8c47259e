// The ways to construct a dim3 from several values.
#include <cstdio>

#define SHAPE (4, 2)

struct Plan {
    dim3 block;
    Plan() : block(4, 2) {}
};

__global__ void countThreads(int *total) { atomicAdd(total, 1); }

int main() {
    int total[1] = {}, *d_total;
    cudaMalloc(&d_total, sizeof(total));
    cudaMemset(d_total, 0, sizeof(total));
    dim3 direct(4, 2), braced = {4, 2}, named = dim3(4, 2), fromMacro SHAPE;
    countThreads<<<direct, braced>>>(d_total);
    countThreads<<<named, fromMacro>>>(d_total);
    countThreads<<<(dim3(4, 2)), Plan().block>>>(d_total);
    cudaMemcpy(total, d_total, sizeof(total), cudaMemcpyDeviceToHost);
    cudaFree(d_total);
    int wrong = total[0] != 192;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
