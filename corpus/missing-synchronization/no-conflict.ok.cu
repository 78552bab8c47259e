// While an upload is in flight, the host reads its source and fills the other half of the buffer.
#include <cstdio>

int main() {
    const int n = 64, half = n / 2;
    int values[n], *staging, *d_values;
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    cudaMallocHost(&staging, sizeof(values));
    cudaMalloc(&d_values, sizeof(values));
    for (int i = 0; i < half; ++i) staging[i] = i;
    cudaMemcpyAsync(d_values, staging, half * sizeof(int), cudaMemcpyHostToDevice, stream);
    for (int i = 0; i < half; ++i) staging[half + i] = staging[i] + half;
    cudaMemcpyAsync(d_values + half, staging + half, half * sizeof(int), cudaMemcpyHostToDevice, stream);
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    cudaFreeHost(staging);
    cudaStreamDestroy(stream);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
