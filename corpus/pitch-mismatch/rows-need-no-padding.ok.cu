// Rows of 4096 bytes get no padding, so one flat copy fills them all.
#include <cstdio>
#include <vector>

int main() {
    constexpr int width = 1024, height = 8;
    std::vector<float> zeros(width * height);
    float *d_field;
    size_t pitch;
    cudaMallocPitch(&d_field, &pitch, width * sizeof(float), height);
    cudaMemcpy(d_field, zeros.data(), width * height * sizeof(float), cudaMemcpyHostToDevice);
    cudaFree(d_field);
    const int wrong = pitch != width * sizeof(float);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
