// The legacy default stream orders the blocking streams on both sides of it.
#include <cstdio>

__global__ void number(int *values) { values[threadIdx.x] = threadIdx.x; }
__global__ void twice(int *values) { values[threadIdx.x] *= 2; }

int main() {
    const int n = 64;
    int values[n], *d_values;
    cudaStream_t first, second;
    cudaStreamCreate(&first);
    cudaStreamCreateWithFlags(&second, cudaStreamDefault);
    cudaMalloc(&d_values, sizeof(values));
    number<<<1, n, 0, first>>>(d_values);
    twice<<<1, n>>>(d_values);
    twice<<<1, n, 0, second>>>(d_values);
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    cudaStreamDestroy(first);
    cudaStreamDestroy(second);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != 4 * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
