// A global buffer is the source of a copy after the function that releases it has made it null.
#include <cstdio>

static int *d_values;

__global__ void number(int *values) { values[threadIdx.x] = threadIdx.x; }

static void release() {
    cudaFree(d_values);
    d_values = nullptr;
}

int main() {
    const int n = 64;
    int values[n] = {};
    cudaMalloc(&d_values, sizeof(values));
    number<<<1, n>>>(d_values);
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    release();
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
