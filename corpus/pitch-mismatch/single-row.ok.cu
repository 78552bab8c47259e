// With one row, the pitch plays no part.
void uploadPalette(cudaArray_t array, const float4 *colours, int count) {
    cudaMemcpy2DToArray(array, 0, 0, colours, 0, count * sizeof(float4), 1, cudaMemcpyHostToDevice);
}
