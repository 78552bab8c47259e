// Device variables named in the calls that take a symbol, and in sizeof and decltype.
#include <cstdio>

__constant__ int weights[4];
__device__ int total;

__global__ void sum() { atomicAdd(&total, weights[threadIdx.x]); }

int main() {
    const int hostWeights[sizeof(weights) / sizeof(weights[0])] = {1, 2, 3, 4};
    decltype(total) result = 0;
    void *address;
    size_t bytes;
    cudaMemcpyToSymbol(weights, hostWeights, sizeof(weights));
    cudaGetSymbolAddress(&address, total);
    cudaGetSymbolSize(&bytes, total);
    cudaMemset(address, 0, bytes);
    sum<<<1, 4>>>();
    cudaMemcpyFromSymbol(&result, total, sizeof total);
    int wrong = result != 10;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
