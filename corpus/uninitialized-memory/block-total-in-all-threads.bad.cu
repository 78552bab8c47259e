// shows: wrong-result
// Only the first thread gets the total of CUB's block reduction.
#include <cstdio>
#include <cub/block/block_reduce.cuh>

constexpr int threads = 128;

__global__ void count(int *out) {
    using Reduce = cub::BlockReduce<int, threads>;
    __shared__ Reduce::TempStorage storage;
    const int total = Reduce(storage).Sum(1);
    out[threadIdx.x] = total; // expect: uninitialized-memory
}

int main() {
    int totals[threads], *d_totals;
    cudaMalloc(&d_totals, sizeof(totals));
    count<<<1, threads>>>(d_totals);
    cudaMemcpy(totals, d_totals, sizeof(totals), cudaMemcpyDeviceToHost);
    cudaFree(d_totals);
    int wrong = 0;
    for (int i = 0; i < threads; ++i) wrong += totals[i] != threads;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
