// shows: compile-error
// Prefetching to a device's number, as before CUDA 13.
#include <cstdio>

int main() {
    int *value;
    cudaMallocManaged(&value, sizeof(int));
    *value = 7;
    cudaMemPrefetchAsync(value, sizeof(int), 0); // expect: removed-api
    const bool wrong = cudaDeviceSynchronize() != cudaSuccess || *value != 7;
    cudaFree(value);
    printf("%d wrong\n", wrong);
    return wrong;
}
