// shows: wrong-result
// A loop refills its pinned buffer while the upload of the pass before is still queued.
#include <cstdio>

__host__ __device__ unsigned scramble(unsigned x) {
    for (int r = 0; r < (1 << 20); ++r) { x ^= x << 13; x ^= x >> 17; x ^= x << 5; }
    return x;
}

__global__ void digest(unsigned *value) { *value = scramble(*value); }

int main() {
    const int n = 8;
    unsigned values[n], *staging, *d_values;
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    cudaMallocHost(&staging, sizeof(unsigned));
    cudaMalloc(&d_values, sizeof(values));
    for (int pass = 0; pass < n; ++pass) {
        *staging = pass + 1; // expect: missing-synchronization
        cudaMemcpyAsync(d_values + pass, staging, sizeof(unsigned), cudaMemcpyHostToDevice, stream);
        digest<<<1, 1, 0, stream>>>(d_values + pass);
    }
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    cudaFreeHost(staging);
    cudaStreamDestroy(stream);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != scramble(i + 1);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
