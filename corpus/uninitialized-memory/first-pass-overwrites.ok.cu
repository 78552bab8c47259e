// Buffers that change roles in a loop, and a sum that is read only from the second pass on.
#include <cstdio>
#include <utility>

__global__ void advance(const int *from, int *to, int *sums, bool first) {
    int i = threadIdx.x;
    to[i] = from[i] + 1;
    sums[i] = first ? to[i] : sums[i] + to[i];
}

int main() {
    const int n = 64;
    int sums[n], *d_from, *d_to, *d_sums;
    cudaMalloc(&d_from, sizeof(sums));
    cudaMalloc(&d_to, sizeof(sums));
    cudaMalloc(&d_sums, sizeof(sums));
    cudaMemset(d_from, 0, sizeof(sums));
    for (int pass = 0; pass < 100; ++pass) {
        advance<<<1, n>>>(d_from, d_to, d_sums, pass == 0);
        std::swap(d_from, d_to);
    }
    cudaMemcpy(sums, d_sums, sizeof(sums), cudaMemcpyDeviceToHost);
    cudaFree(d_from);
    cudaFree(d_to);
    cudaFree(d_sums);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += sums[i] != 5050;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
