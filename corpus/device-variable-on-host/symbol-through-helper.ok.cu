// Device variables that reach a symbol call through a reference, a macro and a cast of their address.
#include <cstdio>

#define FETCH(host, symbol) cudaMemcpyFromSymbol(&(host), symbol, sizeof(symbol))

__constant__ int width, height;
__device__ int area;

template <typename T> void store(T &symbol, T value) { cudaMemcpyToSymbol(symbol, &value, sizeof(T)); }

__global__ void multiply() { area = width * height; }

int main() {
    int rows = 4, result = 0;
    store(width, 6);
    cudaMemcpyToSymbol((const void *)&height, &rows, sizeof(rows));
    multiply<<<1, 1>>>();
    FETCH(result, area);
    int wrong = result != 24;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
