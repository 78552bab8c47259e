// A helper leaves its buffer to cudaDeviceReset, and main leaves its own to the end of the process.
#include <cstdio>

__global__ void number(int *values) { values[threadIdx.x] = threadIdx.x; }

static int lastIndex(int count) {
    int last = 0, *d_values;
    cudaMalloc(&d_values, count * sizeof(int));
    number<<<1, count>>>(d_values);
    cudaMemcpy(&last, d_values + count - 1, sizeof(int), cudaMemcpyDeviceToHost);
    cudaDeviceReset();
    return last;
}

int main() {
    int wrong = lastIndex(64) != 63, *d_values;
    cudaMalloc(&d_values, 64 * sizeof(int));
    number<<<1, 64>>>(d_values);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
