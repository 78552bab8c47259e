// shows: wrong-result
// An element count as the size of a fill and of a copy, in template helpers and under a checking macro.
#include <cstdio>

#define CHECK(call) do { if ((call) != cudaSuccess) puts("failed: " #call); } while (0)

template <typename T> void clear(T *device, int count) {
    CHECK(cudaMemset(device, 0, count)); // expect: buffer-size
}

template <typename T> void download(T *host, const T *device, int count) {
    CHECK(cudaMemcpy(host, device, count, cudaMemcpyDeviceToHost)); // expect: buffer-size
}

__global__ void tally(int *bins) { atomicAdd(&bins[threadIdx.x], 1); }

int main() {
    const int n = 64;
    int bins[n] = {}, *d_bins;
    cudaMalloc(&d_bins, n * sizeof(int));
    clear(d_bins, n);
    tally<<<3, n>>>(d_bins);
    download(bins, d_bins, n);
    cudaFree(d_bins);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += bins[i] != 3;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
