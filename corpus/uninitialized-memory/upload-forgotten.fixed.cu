// A kernel reads an input that was allocated and never uploaded.
#include <cstdio>
#include <vector>

__global__ void add(const int *a, const int *b, int *sums) { sums[threadIdx.x] = a[threadIdx.x] + b[threadIdx.x]; }

int main() {
    const int n = 64;
    const size_t bytes = n * sizeof(int);
    std::vector<int> a(n, 1), b(n, 2), sums(n);
    int *d_a, *d_b, *d_sums;
    for (int **buffer : {&d_a, &d_b, &d_sums}) cudaMalloc(buffer, bytes);
    cudaMemcpy(d_a, a.data(), bytes, cudaMemcpyHostToDevice);
    cudaMemcpy(d_b, b.data(), bytes, cudaMemcpyHostToDevice);
    add<<<1, n>>>(d_a, d_b, d_sums);
    cudaMemcpy(sums.data(), d_sums, bytes, cudaMemcpyDeviceToHost);
    for (int *buffer : {d_a, d_b, d_sums}) cudaFree(buffer);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += sums[i] != 3;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
