// A real-to-complex transform in place, in a buffer of floats with room for the extra element.
#include <cufft.h>

void spectrum(cufftComplex *bins, const float *signal, int n) {
    const size_t bytes = (n / 2 + 1) * sizeof(cufftComplex);
    float *d_signal;
    cufftHandle plan;
    cufftPlan1d(&plan, n, CUFFT_R2C, 1);
    cudaMalloc(&d_signal, bytes);
    cudaMemcpy(d_signal, signal, n * sizeof(float), cudaMemcpyHostToDevice);
    cufftExecR2C(plan, d_signal, reinterpret_cast<cufftComplex *>(d_signal));
    cudaMemcpy(bins, d_signal, bytes, cudaMemcpyDeviceToHost);
    cudaFree(d_signal);
    cufftDestroy(plan);
}
