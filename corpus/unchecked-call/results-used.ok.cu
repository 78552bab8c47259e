// Results that are returned, tested, stored for a test or given to a function.
#include <stdexcept>

static void require(cudaError_t status) {
    if (status != cudaSuccess) throw std::runtime_error(cudaGetErrorString(status));
}

cudaError_t clear(void *block, size_t bytes) { return cudaMemset(block, 0, bytes); }

bool fetch(char *host, const char *device, size_t bytes) {
    if (cudaDeviceSynchronize()) return false;
    cudaError_t status;
    status = cudaMemcpy(host, device, bytes, cudaMemcpyDeviceToHost);
    return status == cudaSuccess;
}

void drain(cudaStream_t stream, bool all) {
    while (cudaStreamQuery(stream) == cudaErrorNotReady) {}
    require(all ? cudaDeviceSynchronize() : cudaStreamSynchronize(stream));
}
