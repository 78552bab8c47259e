// A copy between two host buffers is over when the call returns, though the call is the asynchronous one.
#include <cstdio>

int main() {
    int *from, *to;
    cudaMallocHost(&from, sizeof(int));
    cudaMallocHost(&to, sizeof(int));
    *from = 5;
    cudaMemcpyAsync(to, from, sizeof(int), cudaMemcpyHostToHost);
    const int wrong = *to != 5;
    cudaFreeHost(from);
    cudaFreeHost(to);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
