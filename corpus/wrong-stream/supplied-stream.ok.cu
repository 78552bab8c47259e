// Work leaves a supplied stream only after a wait, and a stream that is fetched twice is the same stream.
struct Context {
    cudaStream_t queue;
    cudaStream_t stream() const { return queue; }
};

__global__ void halve(float *values, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) values[i] /= 2;
}

void halveAndFetch(float *host, float *device, int n, cudaStream_t stream) {
    halve<<<(n + 255) / 256, 256, 0, stream>>>(device, n);
    cudaStreamSynchronize(stream);
    cudaMemcpy(host, device, n * sizeof(float), cudaMemcpyDeviceToHost);
}

void quarter(const Context &context, float *device, int n) {
    halve<<<(n + 255) / 256, 256, 0, context.stream()>>>(device, n);
    halve<<<(n + 255) / 256, 256, 0, context.queue>>>(device, n);
}

void halveEitherWay(float *device, int n, cudaStream_t stream) {
    if (stream) halve<<<(n + 255) / 256, 256, 0, stream>>>(device, n);
    else halve<<<(n + 255) / 256, 256>>>(device, n);
}
