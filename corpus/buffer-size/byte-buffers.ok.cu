// Buffers of bytes, which need no sizeof.
#include <cstdio>

typedef unsigned char Pixel;

template <typename T> __global__ void brighten(T *pixels) { pixels[threadIdx.x] += 10; }

int main() {
    const int width = 16, height = 4;
    Pixel image[width * height], *d_image;
    void *d_staging;
    for (int i = 0; i < width * height; ++i) image[i] = i;
    cudaMalloc(&d_staging, width * height);
    cudaMalloc(&d_image, width * height);
    cudaMemcpy(d_staging, image, width * height, cudaMemcpyHostToDevice);
    cudaMemcpy(d_image, d_staging, width * height, cudaMemcpyDeviceToDevice);
    brighten<<<1, width * height>>>(d_image);
    cudaMemcpy(image, d_image, width * height, cudaMemcpyDeviceToHost);
    cudaFree(d_staging);
    cudaFree(d_image);
    int wrong = 0;
    for (int i = 0; i < 64; ++i) wrong += image[i] != i + 10;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
