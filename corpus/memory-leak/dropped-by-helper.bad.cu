// shows: leakcheck
// A helper frees its device buffer and drops its pinned one.
#include <cstdio>

__global__ void number(int *values) { values[threadIdx.x] = threadIdx.x; }

static int sumOfIndices(int count) {
    int *staging, *d_values, sum = 0;
    cudaMallocHost(&staging, count * sizeof(int)); // expect: memory-leak
    cudaMalloc(&d_values, count * sizeof(int));
    number<<<1, count>>>(d_values);
    cudaMemcpy(staging, d_values, count * sizeof(int), cudaMemcpyDeviceToHost);
    for (int i = 0; i < count; ++i) sum += staging[i];
    cudaFree(d_values);
    return sum;
}

int main() {
    int wrong = sumOfIndices(64) != 2016;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
