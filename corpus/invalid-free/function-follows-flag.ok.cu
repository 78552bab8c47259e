// The flag that chose the allocator chooses the release, and a pool's memory may go to cudaFree.
#include <cstdlib>

void consume(const float *values, size_t count);

void stage(size_t count, bool pinned) {
    float *values;
    if (pinned) cudaMallocHost(&values, count * sizeof(float));
    else values = (float *)malloc(count * sizeof(float));
    for (size_t i = 0; i < count; ++i) values[i] = i;
    consume(values, count);
    if (pinned) cudaFreeHost(values);
    if (!pinned) free(values);
}

void pooled(size_t bytes, cudaStream_t stream) {
    void *block;
    cudaMallocAsync(&block, bytes, stream);
    cudaMemsetAsync(block, 0, bytes, stream);
    cudaStreamSynchronize(stream);
    cudaFree(block);
}
