// shows: crash
// The host reads its result from pinned memory after releasing it.
#include <cstdio>

__global__ void answer(int *out) { *out = 42; }

int main() {
    const int n = 1 << 22;
    int *results;
    cudaMallocHost(&results, n * sizeof(int));
    answer<<<1, 1>>>(results + n / 2);
    cudaDeviceSynchronize();
    cudaFreeHost(results);
    int wrong = results[n / 2] != 42; // expect: use-after-free
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
