// A host buffer that is laid out with the device's pitch, and a pitch that is kept in elements.
#include <vector>

std::vector<float> paddedCopy(const float *image, size_t width, size_t height) {
    float *d_image;
    size_t pitch;
    cudaMallocPitch(&d_image, &pitch, width * sizeof(float), height);
    const size_t stride = pitch / sizeof(float);
    cudaMemcpy2D(d_image, stride * sizeof(float), image, width * sizeof(float), width * sizeof(float), height,
                 cudaMemcpyHostToDevice);
    std::vector<float> padded(stride * height);
    cudaMemcpy2D(padded.data(), pitch, d_image, pitch, width * sizeof(float), height, cudaMemcpyDeviceToHost);
    cudaFree(d_image);
    return padded;
}
