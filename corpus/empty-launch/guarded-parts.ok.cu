// The whole blocks and the remainder are each launched only when there are any.
#include <cstdio>
#include <initializer_list>

__global__ void number(int *values, int first) {
    int i = first + blockIdx.x * blockDim.x + threadIdx.x;
    values[i] = i;
}

static void numberAll(int *values, int n) {
    const int blocks = n / 256, rest = n % 256;
    if (blocks > 0) number<<<blocks, 256>>>(values, 0);
    if (rest) number<<<1, rest>>>(values, blocks * 256);
}

int main() {
    const int n = 512;
    int values[n], *d_values;
    cudaMalloc(&d_values, sizeof(values));
    for (int count : {0, 100, n}) numberAll(d_values, count);
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
