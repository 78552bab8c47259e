// Macros with a final semicolon that declare members or open the head of a for loop.
#include <cstdio>

#define FIELDS(X) X(int, low) X(int, high)
#define DECLARE(type, name) type name;
#define FROM_THREAD(i) int i = threadIdx.x;
#define BELOW(i, n) i < (n);

struct Range {
    FIELDS(DECLARE)
};

__global__ void span(int *out, int n, Range range) {
    for (FROM_THREAD(i) BELOW(i, n) i += blockDim.x) out[i] = range.high - range.low + i;
}

int main() {
    int out[80] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    span<<<1, 32>>>(d_out, 80, Range{2, 7});
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 80; ++i) wrong += out[i] != i + 5;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
