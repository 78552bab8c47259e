// Two of CUB's block primitives take turns in one piece of shared memory, and thread 0 hands the total on.
#include <cstdio>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>

constexpr int n = 128;

__global__ void remaining(int *values) {
    using Reduce = cub::BlockReduce<int, n>;
    using Scan = cub::BlockScan<int, n>;
    __shared__ union {
        Reduce::TempStorage reduce;
        Scan::TempStorage scan;
    } storage;
    __shared__ int total;
    int value = values[threadIdx.x], before;
    int sum = Reduce(storage.reduce).Sum(value);
    if (threadIdx.x == 0) total = sum;
    __syncthreads();
    Scan(storage.scan).ExclusiveSum(value, before);
    values[threadIdx.x] = total - before;
}

int main() {
    int values[n], *d_values;
    for (int i = 0; i < n; ++i) values[i] = 1;
    cudaMalloc(&d_values, sizeof(values));
    cudaMemcpy(d_values, values, sizeof(values), cudaMemcpyHostToDevice);
    remaining<<<1, n>>>(d_values);
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != n - i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
