// A plain cudaMemcpy does not wait for the kernel on a non-blocking stream.
#include <cstdio>

__host__ __device__ unsigned scramble(unsigned x) {
    for (int r = 0; r < (1 << 20); ++r) { x ^= x << 13; x ^= x >> 17; x ^= x << 5; }
    return x;
}

__global__ void digest(unsigned *values) { values[threadIdx.x] = scramble(threadIdx.x + 1); }

static void compute(unsigned *values, unsigned *d_values, int count, cudaStream_t stream) {
    digest<<<1, count, 0, stream>>>(d_values);
    cudaStreamSynchronize(stream);
    cudaMemcpy(values, d_values, count * sizeof(unsigned), cudaMemcpyDeviceToHost);
}

int main() {
    const int n = 4;
    unsigned values[n], *d_values;
    cudaStream_t stream;
    cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    cudaMalloc(&d_values, sizeof(values));
    compute(values, d_values, n, stream);
    cudaFree(d_values);
    cudaStreamDestroy(stream);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != scramble(i + 1);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
