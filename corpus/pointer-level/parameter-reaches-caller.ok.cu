// Allocations into a parameter that the caller gets: a reference, a forwarded one, and one that is returned.
#include <cstdio>

static void reserve(int *&buffer, int count) { cudaMalloc(&buffer, count * sizeof(int)); }

template <typename Pointer> void reserveAny(Pointer &&buffer, size_t bytes) { cudaMalloc(&buffer, bytes); }

static int *orNew(int *buffer, int count) {
    if (!buffer) cudaMalloc(&buffer, count * sizeof(int));
    return buffer;
}

__global__ void number(int *a, int *b, int *c) { a[threadIdx.x] = b[threadIdx.x] = c[threadIdx.x] = threadIdx.x; }

int main() {
    int out[32] = {}, *d_out = nullptr, *d_second = nullptr, *d_third = orNew(nullptr, 32);
    reserve(d_out, 32);
    reserveAny(d_second, sizeof(out));
    number<<<1, 32>>>(d_out, d_second, d_third);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    cudaFree(d_second);
    cudaFree(d_third);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
