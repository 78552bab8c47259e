// Block 0 lowers the flag after its long extra task, by which time another block has raised it.
#include <cstdio>

__global__ void inspect(const int *values, int *checksum, int *anyNegative, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i == 0) {
        unsigned hash = 0;
        for (int k = 0; k < n; ++k) hash = hash * 31 + values[k];
        *checksum = hash;
    }
    if (values[i] < 0) *anyNegative = 1;
}

int main() {
    const int n = 16384;
    int values[n] = {}, checksum[1] = {}, anyNegative[1] = {}, *d_values, *d_checksum, *d_anyNegative;
    values[n - 1] = -5;
    cudaMalloc(&d_values, sizeof(values));
    cudaMemcpy(d_values, values, sizeof(values), cudaMemcpyHostToDevice);
    cudaMalloc(&d_checksum, sizeof(checksum));
    cudaMalloc(&d_anyNegative, sizeof(anyNegative));
    cudaMemset(d_anyNegative, 0, sizeof(anyNegative));
    inspect<<<n / 256, 256>>>(d_values, d_checksum, d_anyNegative, n);
    cudaMemcpy(checksum, d_checksum, sizeof(checksum), cudaMemcpyDeviceToHost);
    cudaMemcpy(anyNegative, d_anyNegative, sizeof(anyNegative), cudaMemcpyDeviceToHost);
    cudaFree(d_anyNegative);
    cudaFree(d_checksum);
    cudaFree(d_values);
    int wrong = anyNegative[0] != 1 || checksum[0] != -5;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
