// One allocation that holds arrays of two types, rounded up to a multiple of 256 bytes.
#include <cstdio>

__global__ void fill(double *weights, int *ids) {
    weights[threadIdx.x] = 0.5;
    ids[threadIdx.x] = threadIdx.x;
}

int main() {
    const int n = 30;
    double weights[n] = {}, *d_weights;
    int ids[n] = {};
    cudaMalloc(&d_weights, (n * sizeof(double) + n * sizeof(int) + 255) / 256 * 256);
    int *d_ids = reinterpret_cast<int *>(d_weights + n);
    fill<<<1, n>>>(d_weights, d_ids);
    cudaMemcpy(weights, d_weights, n * sizeof(double), cudaMemcpyDeviceToHost);
    cudaMemcpy(ids, d_weights + n, n * sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(d_weights);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += weights[i] != 0.5 || ids[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
