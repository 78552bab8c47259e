// shows: memcheck
// cuRAND is given a size in bytes where it takes a count of numbers.
// nvcc: -lcurand
#include <cstdio>
#include <curand.h>
#include <vector>

int main() {
    const int n = 1024;
    const size_t bytes = n * sizeof(float);
    std::vector<float> noise(n);
    float *d_noise;
    curandGenerator_t generator;
    curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_PHILOX4_32_10);
    curandGenerateSeeds(generator);
    cudaMalloc(&d_noise, bytes);
    curandGenerateUniform(generator, d_noise, bytes); // expect: library-argument
    cudaMemcpy(noise.data(), d_noise, bytes, cudaMemcpyDeviceToHost);
    cudaFree(d_noise);
    curandDestroyGenerator(generator);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += noise[i] <= 0 || noise[i] > 1;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
