// A release that may run twice because it leaves null behind, and cudaFree(0) to start the runtime.
#include <cstdio>

struct Buffer {
    int *data = nullptr;
    void release() {
        cudaFree(data);
        data = nullptr;
    }
    void resize(int count) {
        release();
        cudaMalloc(&data, count * sizeof(int));
    }
    ~Buffer() { release(); }
};

int main() {
    cudaFree(0);
    int wrong = 0;
    {
        Buffer buffer;
        for (int count = 1; count <= 100; ++count) buffer.resize(count);
        wrong += buffer.data == nullptr;
        buffer.release();
    }
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
