// A pseudo-random generator makes normal numbers in pairs.
// nvcc: -lcurand
#include <cstdio>
#include <curand.h>

int main() {
    const int n = 102;
    float *d_noise;
    curandGenerator_t generator;
    curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_XORWOW);
    cudaMalloc(&d_noise, n * sizeof(float));
    const int wrong = curandGenerateNormal(generator, d_noise, n, 0, 1);
    cudaFree(d_noise);
    curandDestroyGenerator(generator);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
