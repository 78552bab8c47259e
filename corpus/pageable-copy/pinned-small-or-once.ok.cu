#include <cstdlib>

constexpr size_t bytes = 16 << 20;

void fromRegistered(char *d_batch, int batches, cudaStream_t stream) {
    char *batch = (char *)calloc(bytes, 1);
    cudaHostRegister(batch, bytes, cudaHostRegisterDefault);
    for (int i = 0; i < batches; ++i) cudaMemcpyAsync(d_batch, batch, bytes, cudaMemcpyHostToDevice, stream);
    cudaStreamSynchronize(stream);
    cudaHostUnregister(batch);
    free(batch);
}

void fromCaller(char *d_batch, const char *batch, int batches, cudaStream_t stream) {
    for (int i = 0; i < batches; ++i) cudaMemcpyAsync(d_batch, batch, bytes, cudaMemcpyHostToDevice, stream);
}

void smallOrOnce(char *d_batch, int batches, cudaStream_t stream) {
    char *batch = (char *)calloc(bytes, 1);
    cudaMemcpyAsync(d_batch, batch, bytes, cudaMemcpyHostToDevice, stream);
    for (int i = 0; i < batches; ++i) cudaMemcpyAsync(d_batch, batch, 64, cudaMemcpyHostToDevice, stream);
    cudaStreamSynchronize(stream);
    free(batch);
}
