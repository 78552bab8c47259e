// The output of a real-to-complex transform has n / 2 elements where cuFFT writes n / 2 + 1.
// nvcc: -lcufft
#include <cmath>
#include <cstdio>
#include <cufft.h>
#include <vector>

int main() {
    const int n = 256, bins = n / 2 + 1;
    std::vector<float> signal(n, 1);
    float *d_signal;
    cufftComplex mean = {}, *d_spectrum;
    cufftHandle plan;
    cufftPlan1d(&plan, n, CUFFT_R2C, 1);
    cudaMalloc(&d_signal, n * sizeof(float));
    cudaMalloc(&d_spectrum, bins * sizeof(cufftComplex));
    cudaMemcpy(d_signal, signal.data(), n * sizeof(float), cudaMemcpyHostToDevice);
    cufftExecR2C(plan, d_signal, d_spectrum);
    cudaMemcpy(&mean, d_spectrum, sizeof(mean), cudaMemcpyDeviceToHost);
    cudaFree(d_spectrum);
    cudaFree(d_signal);
    cufftDestroy(plan);
    int wrong = std::fabs(mean.x - n) > 0.01f;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
