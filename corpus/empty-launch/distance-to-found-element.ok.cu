// The count is the distance to an element that a library has found, of which nothing is known.
#include <thrust/binary_search.h>
#include <thrust/device_ptr.h>

__global__ void mark(int *keys) { keys[threadIdx.x] = 0; }

void markUpTo(int limit) {
    int *keys;
    cudaMalloc(&keys, 256 * sizeof(int));
    cudaMemset(keys, 0, 256 * sizeof(int));
    thrust::device_ptr<int> first(keys);
    const int count = thrust::upper_bound(first, first + 256, limit).get() - first.get();
    mark<<<1, count>>>(keys);
    cudaFree(keys);
}
