// A member is allocated again while it still holds the constructor's buffer.
#include <cstdio>

__global__ void number(int *values) { values[threadIdx.x] = threadIdx.x; }

struct Buffer {
    int *data;
    Buffer() {
        cudaMalloc(&data, 16 * sizeof(int));
    }
    void resize(int count) {
        cudaFree(data);
        cudaMalloc(&data, count * sizeof(int));
    }
    ~Buffer() { cudaFree(data); }
};

int main() {
    const int n = 64;
    int values[n];
    Buffer buffer;
    buffer.resize(n);
    number<<<1, n>>>(buffer.data);
    cudaMemcpy(values, buffer.data, sizeof(values), cudaMemcpyDeviceToHost);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
