// Each pass allocates anew under one name, or frees the buffer of the pass before.
void clearBatches(char *results, int batches, size_t bytes) {
    char *d_batch;
    for (int b = 0; b < batches; ++b) {
        cudaMalloc(&d_batch, bytes);
        cudaMemset(d_batch, 0, bytes);
        cudaMemcpy(results + b * bytes, d_batch, bytes, cudaMemcpyDeviceToHost);
        cudaFree(d_batch);
    }
}

void relay(char *message, int hops, size_t bytes) {
    char *current;
    cudaMalloc(&current, bytes);
    cudaMemcpy(current, message, bytes, cudaMemcpyHostToDevice);
    for (int hop = 0; hop < hops; ++hop) {
        char *next;
        cudaMalloc(&next, bytes);
        cudaMemcpy(next, current, bytes, cudaMemcpyDeviceToDevice);
        cudaFree(current);
        current = next;
    }
    cudaMemcpy(message, current, bytes, cudaMemcpyDeviceToHost);
    cudaFree(current);
}
