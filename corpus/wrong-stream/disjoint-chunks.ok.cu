// Unordered streams write separate chunks of one buffer and only read what they share.
#include <cstdio>
#include <vector>

__global__ void scale(int *out, const int *gain, int first) {
    int i = first + threadIdx.x;
    out[i] = i * *gain;
}

int main() {
    const int chunk = 32, chunks = 4, n = chunk * chunks, gain = 3;
    int *values, *d_values, *d_gain;
    std::vector<cudaStream_t> streams(chunks);
    for (cudaStream_t &stream : streams) cudaStreamCreate(&stream);
    cudaMallocHost(&values, n * sizeof(int));
    cudaMalloc(&d_values, n * sizeof(int));
    cudaMalloc(&d_gain, sizeof(int));
    cudaMemcpy(d_gain, &gain, sizeof(int), cudaMemcpyHostToDevice);
    for (int c = 0; c < chunks; ++c) scale<<<1, chunk, 0, streams[c]>>>(d_values, d_gain, c * chunk);
    for (int c = 0; c < chunks; ++c)
        cudaMemcpyAsync(values + c * chunk, d_values + c * chunk, chunk * sizeof(int), cudaMemcpyDeviceToHost,
                        streams[c]);
    for (cudaStream_t stream : streams) cudaStreamSynchronize(stream);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != gain * i;
    for (cudaStream_t stream : streams) cudaStreamDestroy(stream);
    cudaFree(d_gain);
    cudaFree(d_values);
    cudaFreeHost(values);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
