// Byte counts with no sizeof at the call: from a literal, a shift, a helper, a macro and a pointer difference.
#include <cstdio>

#define BYTES(count) ((count) * sizeof(float))

static size_t bytesOfWords(int count) { return count << 2; }

__global__ void add(float *sums, const float *terms) { sums[threadIdx.x] += terms[threadIdx.x]; }

int main() {
    const int n = 64;
    float values[n], *d_sums, *d_terms;
    for (int i = 0; i < n; ++i) values[i] = i;
    cudaMalloc(&d_sums, n * 4);
    cudaMalloc(&d_terms, bytesOfWords(n));
    cudaMemset(d_sums, 0, 256);
    cudaMemcpy(d_terms, values, BYTES(n), cudaMemcpyHostToDevice);
    add<<<1, n>>>(d_sums, d_terms);
    cudaMemcpy(values, d_sums, (char *)(values + n) - (char *)values, cudaMemcpyDeviceToHost);
    cudaFree(d_sums);
    cudaFree(d_terms);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
