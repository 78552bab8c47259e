// shows: memcheck
// A buffer is freed at the end of the first pass and given to the kernel in the second.
#include <cstdio>

__global__ void accumulate(int *sums, const int *terms) { sums[threadIdx.x] += terms[threadIdx.x] + 1; }

int main() {
    const int n = 64;
    int sums[n], *d_sums, *d_terms;
    cudaMalloc(&d_sums, sizeof(sums));
    cudaMalloc(&d_terms, sizeof(sums));
    cudaMemset(d_sums, 0, sizeof(sums));
    cudaMemset(d_terms, 0, sizeof(sums));
    for (int pass = 0; pass < 2; ++pass) {
        accumulate<<<1, n>>>(d_sums, d_terms); // expect: use-after-free
        if (pass == 0) cudaFree(d_terms);
    }
    cudaMemcpy(sums, d_sums, sizeof(sums), cudaMemcpyDeviceToHost);
    cudaFree(d_sums);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += sums[i] != 2;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
