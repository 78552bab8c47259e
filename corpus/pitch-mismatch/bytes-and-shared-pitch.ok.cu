// Images of bytes need no sizeof, and allocations of one width share their pitch.
#include <cstdio>

int main() {
    const int width = 50, height = 8, n = width * height;
    unsigned char image[n], copy[n], *d_front, *d_back;
    for (int i = 0; i < n; ++i) image[i] = i % 251;
    size_t pitch;
    cudaMallocPitch(&d_front, &pitch, width, height);
    cudaMallocPitch(&d_back, &pitch, width, height);
    cudaMemcpy2D(d_front, pitch, image, width, width, height, cudaMemcpyHostToDevice);
    cudaMemcpy2D(d_back, pitch, d_front, pitch, width, height, cudaMemcpyDeviceToDevice);
    cudaMemcpy2D(copy, width, d_back, pitch, width, height, cudaMemcpyDeviceToHost);
    cudaFree(d_front);
    cudaFree(d_back);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += copy[i] != image[i];
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
