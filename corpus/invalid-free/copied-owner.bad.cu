// shows: wrong-result
// An owner is passed by value, so the destructors of the copy and of the original free one buffer.
#include <cstdio>

__global__ void number(int *values) { values[threadIdx.x] = threadIdx.x; }

struct Buffer {
    int *data;
    explicit Buffer(int count) { cudaMalloc(&data, count * sizeof(int)); }
    ~Buffer() { cudaFree(data); } // expect: invalid-free
};

static void download(int *host, Buffer buffer, int count) {
    cudaMemcpy(host, buffer.data, count * sizeof(int), cudaMemcpyDeviceToHost);
}

int main() {
    const int n = 64;
    int values[n];
    {
        Buffer buffer(n);
        number<<<1, n>>>(buffer.data);
        download(values, buffer, n);
    }
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
