#include <cstdlib>
#include <cstring>

constexpr size_t bytes = 16 << 20;

int main() {
    char *batch;
    cudaMallocHost(&batch, bytes);
    memset(batch, 7, bytes);
    char *d_batch;
    cudaMalloc(&d_batch, bytes);
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    for (int i = 0; i < 200; ++i) cudaMemcpyAsync(d_batch, batch, bytes, cudaMemcpyHostToDevice, stream);
    cudaStreamSynchronize(stream);
    cudaStreamDestroy(stream);
    cudaFreeHost(batch);
    char result = 0;
    cudaMemcpy(&result, d_batch + 99, sizeof result, cudaMemcpyDeviceToHost);
    cudaFree(d_batch);
    return result != 7;
}
