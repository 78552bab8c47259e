// The sizes are bytes, written with a 4. That of one level happens to be the number of elements of the level before.
void reduceLevels(float *d_signal, const float *d_coarse, unsigned blocks) {
    cudaMemcpy(d_signal, d_coarse, blocks * 16, cudaMemcpyDeviceToDevice);
    cudaMemcpy(d_signal, d_coarse, blocks * 4, cudaMemcpyDeviceToDevice);
}
