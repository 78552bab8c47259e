// shows: wrong-result
// The address of a device pointer that is a member, in a fill and, under a cast and a macro, in a download.
#include <cstdio>

#define CHECK(call) do { if ((call) != cudaSuccess) puts("failed: " #call); } while (0)

template <typename T> struct Buffer {
    T *data;
    size_t bytes;
    explicit Buffer(int count) : bytes(count * sizeof(T)) { CHECK(cudaMalloc(&data, bytes)); }
    ~Buffer() { cudaFree(data); }
    void clear() { CHECK(cudaMemset(&data, 0, bytes)); } // expect: pointer-level
    void fetch(T *host) {
        CHECK(cudaMemcpy(host, (void *)&data, bytes, cudaMemcpyDeviceToHost)); // expect: pointer-level
    }
};

__global__ void tally(int *bins) { atomicAdd(&bins[threadIdx.x], 1); }

int main() {
    int bins[32] = {};
    Buffer<int> buffer(32);
    buffer.clear();
    tally<<<3, 32>>>(buffer.data);
    buffer.fetch(bins);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += bins[i] != 3;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
