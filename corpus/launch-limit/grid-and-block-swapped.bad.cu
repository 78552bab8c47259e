// shows: wrong-result
// The count of blocks is given as the block, which fails once it passes 1024.
#include <cstdio>
#include <vector>

__global__ void number(int *values, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) values[i] = i;
}

static void numberAll(int *values, int n) {
    const int threads = 256, blocks = (n + threads - 1) / threads;
    number<<<threads, blocks>>>(values, n); // expect: launch-limit
}

int main() {
    const int n = 500000;
    std::vector<int> values(n);
    int *d_values;
    cudaMalloc(&d_values, n * sizeof(int));
    numberAll(d_values, n);
    cudaMemcpy(values.data(), d_values, n * sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
