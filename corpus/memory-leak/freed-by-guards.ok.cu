// Buffers that a scope guard, a smart pointer or a label at the end releases.
#include <memory>

template <typename F> struct Finally {
    F action;
    ~Finally() { action(); }
};
template <typename F> Finally<F> finally(F action) { return {action}; }

bool clearBoth(size_t bytes, bool skip) {
    void *first, *second;
    cudaMalloc(&first, bytes);
    auto guard = finally([&] { cudaFree(first); });
    cudaMallocHost(&second, bytes);
    std::unique_ptr<void, decltype(&cudaFreeHost)> owner(second, &cudaFreeHost);
    if (skip) return false;
    return cudaMemset(first, 0, bytes) == cudaSuccess;
}

cudaError_t clearWithLabel(size_t bytes) {
    void *block = nullptr;
    cudaError_t status = cudaMalloc(&block, bytes);
    if (status != cudaSuccess) goto done;
    status = cudaMemset(block, 0, bytes);
done:
    cudaFree(block);
    return status;
}
