// Every lane stores its result: a lane with no partner gets its own value back, which leaves a maximum as it is.
#include <cstdio>

__global__ void suffixMaximum(const int *values, int *maxima) {
    int greatest = values[threadIdx.x];
    for (int step = 1; step < 32; step *= 2) greatest = max(greatest, __shfl_down_sync(~0u, greatest, step));
    maxima[threadIdx.x] = greatest;
}

int main() {
    const int n = 64;
    int values[n], maxima[n] = {}, *d_values, *d_maxima;
    for (int i = 0; i < n; ++i) values[i] = i * 37 % 101;
    cudaMalloc(&d_values, sizeof(values));
    cudaMemcpy(d_values, values, sizeof(values), cudaMemcpyHostToDevice);
    cudaMalloc(&d_maxima, sizeof(maxima));
    suffixMaximum<<<1, n>>>(d_values, d_maxima);
    cudaMemcpy(maxima, d_maxima, sizeof(maxima), cudaMemcpyDeviceToHost);
    cudaFree(d_maxima);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = n - 1, greatest = 0; i >= 0; --i) {
        if (i % 32 == 31 || values[i] > greatest) greatest = values[i];
        wrong += maxima[i] != greatest;
    }
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
