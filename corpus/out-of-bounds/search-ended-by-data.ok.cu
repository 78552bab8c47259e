// The search could count up to the table's length, but the last limit is above every value and ends it before.
#include <climits>
#include <cstdio>

constexpr int classes = 4;
__constant__ int limits[classes] = {10, 100, 200, INT_MAX};

__global__ void roundUp(int *values) {
    int value = values[threadIdx.x], k = 0;
    for (; k < classes; ++k)
        if (value <= limits[k]) break;
    values[threadIdx.x] = limits[k];
}

int main() {
    const int n = 256;
    int values[n], *d_values;
    for (int i = 0; i < n; ++i) values[i] = i;
    cudaMalloc(&d_values, sizeof(values));
    cudaMemcpy(d_values, values, sizeof(values), cudaMemcpyHostToDevice);
    roundUp<<<1, n>>>(d_values);
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != (i <= 10 ? 10 : i <= 100 ? 100 : i <= 200 ? 200 : INT_MAX);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
