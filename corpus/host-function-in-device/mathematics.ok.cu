// Mathematical functions that exist on the device, with and without std.
#include <cmath>
#include <cstdio>
#include <cstdlib>

__global__ void identity(float *out) {
    int i = threadIdx.x;
    float root = std::sqrt(float(i * i));
    double level = fmax((double)root, 0.0) + std::fabs(-0.0f) + std::floor(0.5);
    out[i] = std::isnan(root) ? -1 : level + min(max(i, 0), 0) + std::abs(-i) - abs(i);
}

int main() {
    float out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    identity<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += std::fabs(out[i] - i) > 1e-4f;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
