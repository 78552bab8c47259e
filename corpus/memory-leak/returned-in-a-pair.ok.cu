// The pointer travels in a pair, a tuple, a vector and a closure before it is freed.
#include <functional>
#include <tuple>
#include <vector>

static std::pair<float *, int> allocate() {
    float *device;
    cudaMalloc(&device, 16 * sizeof(float));
    return {device, 16};
}

void throughBindings() {
    auto [device, count] = allocate();
    cudaMemset(device, 0, count * sizeof(float));
    cudaFree(device);
}

void throughTie() {
    float *device;
    std::tie(device, std::ignore) = allocate();
    cudaFree(device);
}

void throughVector(int count) {
    std::vector<float *> all(count);
    for (int i = 0; i < count; ++i) cudaMalloc(&all[i], 64);
    for (float *device : all) cudaFree(device);
}

void throughClosure() {
    float *device = allocate().first;
    const std::function<void()> release = [=] { cudaFree(device); };
    release();
}
