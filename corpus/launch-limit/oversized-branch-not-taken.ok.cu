// A block that starts too large is halved until it fits, and the one-block form is kept for small inputs.
#include <cstdio>
#include <vector>

__global__ void number(int *values, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) values[i] = i;
}

int main() {
    const int n = 4096;
    std::vector<int> values(n);
    int *d_values;
    cudaMalloc(&d_values, n * sizeof(int));
    dim3 block(n);
    while (block.x > 1024) block.x /= 2;
    if (n <= 1024) number<<<1, n>>>(d_values, n);
    else number<<<n / block.x, block>>>(d_values, n);
    cudaMemcpy(values.data(), d_values, n * sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
