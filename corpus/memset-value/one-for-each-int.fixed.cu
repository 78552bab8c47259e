// A template helper fills ints with 1, which makes each of them 0x01010101.
#include <cstdio>
#include <vector>

template <typename T> void fill(T *device, T value, int count) {
    std::vector<T> values(count, value);
    cudaMemcpy(device, values.data(), count * sizeof(T), cudaMemcpyHostToDevice);
}

int main() {
    const int n = 64;
    std::vector<int> sizes(n);
    int *d_sizes;
    cudaMalloc(&d_sizes, n * sizeof(int));
    fill(d_sizes, 1, n);
    cudaMemcpy(sizes.data(), d_sizes, n * sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(d_sizes);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += sizes[i] != 1;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
