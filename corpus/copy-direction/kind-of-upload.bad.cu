// shows: wrong-result
// An upload that names the kind of a download, in a class that owns the buffer.
#include <cstdio>
#include <vector>

__global__ void twice(int *values) { values[threadIdx.x] *= 2; }

struct Buffer {
    int *data = nullptr;
    explicit Buffer(const std::vector<int> &host) {
        cudaMalloc(&data, host.size() * sizeof(int));
        cudaMemcpy(data, host.data(), host.size() * sizeof(int), cudaMemcpyDeviceToHost); // expect: copy-direction
    }
    ~Buffer() { cudaFree(data); }
};

int main() {
    const int n = 64;
    std::vector<int> values(n, 21);
    Buffer buffer(values);
    twice<<<1, n>>>(buffer.data);
    cudaMemcpy(values.data(), buffer.data, n * sizeof(int), cudaMemcpyDeviceToHost);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != 42;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
