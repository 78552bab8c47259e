// A kind and a pair of pointers that are chosen by the same flag.
#include <cstdlib>

void transfer(float *host, float *device, size_t count, bool upload) {
    cudaMemcpy(upload ? device : host, upload ? host : device, count * sizeof(float),
               upload ? cudaMemcpyHostToDevice : cudaMemcpyDeviceToHost);
}

float *duplicate(const float *host, size_t count, bool onDevice) {
    float *copy;
    if (onDevice) cudaMalloc(&copy, count * sizeof(float));
    else copy = (float *)malloc(count * sizeof(float));
    cudaMemcpy(copy, host, count * sizeof(float), onDevice ? cudaMemcpyHostToDevice : cudaMemcpyHostToHost);
    return copy;
}

void roundTrip(float *host, size_t count) {
    float *device;
    cudaMalloc(&device, count * sizeof(float));
    for (int pass = 0; pass < 2; ++pass) transfer(host, device, count, pass == 0);
    cudaFree(device);
}
