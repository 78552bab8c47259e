// Every pass allocates, and only the last buffer is freed.
#include <cstdio>

__global__ void stamp(int *values, int pass) { values[threadIdx.x] = pass; }

int main() {
    const int n = 64;
    int values[n], *d_values = nullptr, wrong = 0;
    for (int pass = 0; pass < 100; ++pass) {
        cudaFree(d_values);
        cudaMalloc(&d_values, sizeof(values));
        stamp<<<1, n>>>(d_values, pass);
        cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
        wrong += values[n - 1] != pass;
    }
    cudaFree(d_values);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
