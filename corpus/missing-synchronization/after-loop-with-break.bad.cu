// shows: wrong-result
// The loop of launches ends early, and the result is read with no wait.
#include <cstdio>

__host__ __device__ unsigned scramble(unsigned x) {
    for (int r = 0; r < (1 << 20); ++r) { x ^= x << 13; x ^= x >> 17; x ^= x << 5; }
    return x;
}

__global__ void digest(unsigned *value) { *value = scramble(1); }

int main(int argc, char **) {
    unsigned *value;
    cudaMallocManaged(&value, sizeof(unsigned));
    *value = 0;
    for (int step = 0; step < 100; ++step) {
        digest<<<1, 1>>>(value);
        if (step == argc) break;
    }
    const unsigned result = *value; // expect: missing-synchronization
    cudaFree(value);
    const int wrong = result != scramble(1);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
