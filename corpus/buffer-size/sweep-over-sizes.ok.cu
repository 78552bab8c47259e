// One size in bytes of the sweep happens to be the buffer's number of elements.
#include <cstdio>

int main() {
    const size_t sizes[] = {256, 1024, 4096};
    float samples[1024] = {}, *d_samples;
    cudaMalloc(&d_samples, sizeof(samples));
    for (int i = 0; i < 3; ++i) cudaMemcpy(d_samples, samples, sizes[i], cudaMemcpyHostToDevice);
    cudaFree(d_samples);
    const cudaError_t status = cudaGetLastError();
    printf("%s\n", cudaGetErrorString(status));
    return status != cudaSuccess;
}
