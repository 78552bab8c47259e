// An address of type const void * selects the C overload, which does take the symbol's address.
#include <cstdio>

__device__ int limit;

static void store(const void *symbol, int value) { cudaMemcpyToSymbol(symbol, &value, sizeof(value)); }

int main() {
    int first = 0, second = 0;
    store(&limit, 5);
    cudaMemcpyFromSymbol(&first, (const void *)&limit, sizeof(int));
    store(&limit, 6);
    cudaMemcpyFromSymbol(&second, static_cast<const void *>(&limit), sizeof(int));
    int wrong = first != 5 || second != 6;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
