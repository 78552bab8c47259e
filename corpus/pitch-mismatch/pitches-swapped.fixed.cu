// The download exchanges the pointers of the upload but not its pitches.
#include <cstdio>
#include <vector>

int main() {
    const int width = 50, height = 8, n = width * height;
    const size_t rowBytes = width * sizeof(float);
    std::vector<float> image(n), copy(4096);
    for (int i = 0; i < n; ++i) image[i] = i;
    float *d_image;
    size_t pitch;
    cudaMallocPitch(&d_image, &pitch, rowBytes, height);
    cudaMemcpy2D(d_image, pitch, image.data(), rowBytes, rowBytes, height, cudaMemcpyHostToDevice);
    cudaMemcpy2D(copy.data(), rowBytes, d_image, pitch, rowBytes, height, cudaMemcpyDeviceToHost);
    cudaFree(d_image);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += copy[i] != image[i];
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
