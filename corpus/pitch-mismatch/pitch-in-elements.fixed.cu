// The pitch of the host image is a count of elements, and so less than the width in bytes.
#include <cstdio>
#include <vector>

template <typename T> struct Plane {
    T *data;
    size_t pitch, width, height;
    Plane(size_t w, size_t h) : width(w), height(h) { cudaMallocPitch(&data, &pitch, w * sizeof(T), h); }
    ~Plane() { cudaFree(data); }
    void clear() { cudaMemset2D(data, pitch, 0, width * sizeof(T), height); }
    void download(T *host) const {
        cudaMemcpy2D(host, width * sizeof(T), data, pitch, width * sizeof(T), height, cudaMemcpyDeviceToHost);
    }
};

int main() {
    const int width = 50, height = 8, n = width * height;
    std::vector<float> image(n, 1);
    Plane<float> plane(width, height);
    plane.clear();
    plane.download(image.data());
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += image[i] != 0;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
