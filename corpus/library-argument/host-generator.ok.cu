// A generator that was made for the host fills host memory.
#include <curand.h>
#include <vector>

std::vector<float> noise(size_t count) {
    std::vector<float> values(count);
    curandGenerator_t generator;
    curandCreateGeneratorHost(&generator, CURAND_RNG_PSEUDO_DEFAULT);
    curandGenerateUniform(generator, values.data(), count);
    curandDestroyGenerator(generator);
    return values;
}

void randomBytes(curandGenerator_t generator, unsigned char *out, size_t words) {
    unsigned *d_words;
    cudaMalloc(&d_words, words * 4);
    curandGenerate(generator, d_words, words);
    cudaDeviceSynchronize();
    cudaMemcpy(out, d_words, words * 4, cudaMemcpyDeviceToHost);
    cudaFree(d_words);
}
