// shows: compile-error
// A hand-written atomicAdd for doubles, with no test of the architecture.
#include <cstdio>

__device__ double atomicAdd(double *target, double amount) { // expect: redefined-builtin
    unsigned long long *bits = (unsigned long long *)target, seen = *bits, expected;
    do {
        expected = seen;
        seen = atomicCAS(bits, expected, __double_as_longlong(__longlong_as_double(expected) + amount));
    } while (seen != expected);
    return __longlong_as_double(seen);
}

__global__ void deposit(double *bins) { atomicAdd(&bins[threadIdx.x % 4], 0.5); }

int main() {
    double bins[4] = {}, *d_bins;
    cudaMalloc(&d_bins, sizeof(bins));
    cudaMemset(d_bins, 0, sizeof(bins));
    deposit<<<2, 64>>>(d_bins);
    cudaMemcpy(bins, d_bins, sizeof(bins), cudaMemcpyDeviceToHost);
    cudaFree(d_bins);
    int wrong = 0;
    for (int i = 0; i < 4; ++i) wrong += bins[i] != 16;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
