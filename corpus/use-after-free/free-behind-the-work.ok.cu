// A free straight after a launch waits for it, or is ordered behind it on the stream.
#include <cstdio>

__global__ void add(int *sums, const int *terms) { sums[threadIdx.x] += terms[threadIdx.x] + 1; }

int main() {
    const int n = 64;
    int sums[n], *d_sums, *d_terms;
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    cudaMalloc(&d_sums, sizeof(sums));
    cudaMalloc(&d_terms, sizeof(sums));
    cudaMemset(d_sums, 0, sizeof(sums));
    cudaMemset(d_terms, 0, sizeof(sums));
    add<<<1, n>>>(d_sums, d_terms);
    cudaFree(d_terms);
    cudaMallocAsync(&d_terms, sizeof(sums), stream);
    cudaMemsetAsync(d_terms, 0, sizeof(sums), stream);
    add<<<1, n, 0, stream>>>(d_sums, d_terms);
    cudaFreeAsync(d_terms, stream);
    cudaMemcpy(sums, d_sums, sizeof(sums), cudaMemcpyDeviceToHost);
    cudaFree(d_sums);
    cudaStreamDestroy(stream);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += sums[i] != 2;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
