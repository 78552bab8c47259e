// shows: crash
// Device memory is given to memcpy and to a host algorithm.
#include <algorithm>
#include <cstdio>
#include <cstring>

__global__ void add(int *sums, const int *terms) { sums[threadIdx.x] += terms[threadIdx.x]; }

int main() {
    const int n = 64;
    int values[n], *d_sums, *d_terms;
    for (int i = 0; i < n; ++i) values[i] = i;
    cudaMalloc(&d_sums, sizeof(values));
    cudaMalloc(&d_terms, sizeof(values));
    memcpy(d_sums, values, sizeof(values)); // expect: wrong-memory-space
    std::copy(values, values + n, d_terms); // expect: wrong-memory-space
    add<<<1, n>>>(d_sums, d_terms);
    cudaMemcpy(values, d_sums, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_terms);
    cudaFree(d_sums);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != 2 * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
