// A buffer and a size that unseen code fills, and a buffer that is uploaded piece by piece.
void querySize(int count, size_t *bytes);
__global__ void produce(char *out, size_t bytes);

void fetch(char *result, int count) {
    size_t bytes;
    char *d_result;
    querySize(count, &bytes);
    cudaMalloc(&d_result, bytes);
    produce<<<8, 128>>>(d_result, bytes);
    cudaMemcpy(result, d_result, bytes, cudaMemcpyDeviceToHost);
    cudaFree(d_result);
}

void flatten(float *flat, const float *const *rows, size_t height, size_t width) {
    float *d_flat;
    cudaMalloc(&d_flat, height * width * sizeof(float));
    for (size_t r = 0; r < height; ++r)
        cudaMemcpy(d_flat + r * width, rows[r], width * sizeof(float), cudaMemcpyHostToDevice);
    cudaMemcpy(flat, d_flat, height * width * sizeof(float), cudaMemcpyDeviceToHost);
    cudaFree(d_flat);
}
