// A freed address is only used as a key, and a buffer is freed early only when it is not needed.
#include <set>

void retire(std::set<void *> &live, void *block) {
    cudaFree(block);
    live.erase(block);
}

void clearAndFetch(char *result, size_t bytes, bool wanted) {
    char *device;
    cudaMalloc(&device, bytes);
    cudaMemset(device, 0, bytes);
    if (!wanted) cudaFree(device);
    if (wanted) {
        cudaMemcpy(result, device, bytes, cudaMemcpyDeviceToHost);
        cudaFree(device);
    }
}
