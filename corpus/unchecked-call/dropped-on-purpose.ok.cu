// A cast to void says that a result is not wanted, and a bare cudaGetLastError only clears the error.
struct Buffer {
    void *data = nullptr;
    bool tryToReserve(size_t bytes);
    ~Buffer() { (void)cudaFree(data); }
};

bool Buffer::tryToReserve(size_t bytes) {
    static_cast<void>(cudaFree(data));
    data = nullptr;
    if (cudaMalloc(&data, bytes) == cudaSuccess) return true;
    cudaGetLastError();
    return false;
}
