// Allocations with no address operator, whose argument already points to a pointer.
#include <cstdio>

template <typename T> void reserve(T **slot, int count) { cudaMalloc((void **)slot, count * sizeof(T)); }

__global__ void number(int *a, int *b, int *c) { a[threadIdx.x] = b[threadIdx.x] = c[threadIdx.x] = threadIdx.x; }

int main() {
    int out[32] = {}, *d_out, *d_spares[2];
    reserve(&d_out, 32);
    cudaMalloc((void **)d_spares, sizeof(out));
    cudaMalloc(d_spares + 1, sizeof(out));
    number<<<1, 32>>>(d_out, d_spares[0], d_spares[1]);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    cudaFree(d_spares[0]);
    cudaFree(d_spares[1]);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
