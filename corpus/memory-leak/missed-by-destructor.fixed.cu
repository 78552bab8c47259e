// A destructor frees one of the two members that the constructor allocates.
#include <cstdio>
#include <memory>

__global__ void number(int *values) { values[threadIdx.x] = threadIdx.x; }

template <typename T> struct DoubleBuffer {
    T *front, *back;
    explicit DoubleBuffer(int count) {
        cudaMalloc(&front, count * sizeof(T));
        cudaMalloc(&back, count * sizeof(T));
    }
    ~DoubleBuffer() {
        cudaFree(front);
        cudaFree(back);
    }
};

static void render(int *values, int count) {
    auto frames = std::make_unique<DoubleBuffer<int>>(count);
    number<<<1, count>>>(frames->back);
    cudaMemcpy(frames->front, frames->back, count * sizeof(int), cudaMemcpyDeviceToDevice);
    cudaMemcpy(values, frames->front, count * sizeof(int), cudaMemcpyDeviceToHost);
}

int main() {
    const int n = 64;
    int values[n];
    render(values, n);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
