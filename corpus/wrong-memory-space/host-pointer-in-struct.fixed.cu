// A struct is copied to the device while its field still points to host memory.
#include <cstdio>

struct Series { int *values; int gain; };

__global__ void amplify(const Series *series) { series->values[threadIdx.x] *= series->gain; }

int main() {
    const int n = 64;
    int values[n], *d_values;
    for (int i = 0; i < n; ++i) values[i] = i;
    cudaMalloc(&d_values, sizeof(values));
    cudaMemcpy(d_values, values, sizeof(values), cudaMemcpyHostToDevice);
    Series series = {d_values, 3}, *d_series;
    cudaMalloc(&d_series, sizeof(Series));
    cudaMemcpy(d_series, &series, sizeof(Series), cudaMemcpyHostToDevice);
    amplify<<<1, n>>>(d_series);
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_series);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != 3 * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
