// shows: wrong-result
// A method reads its pinned buffer while the copy into it is still queued.
#include <cstdio>
#include <vector>

__host__ __device__ unsigned scramble(unsigned x) {
    for (int r = 0; r < (1 << 20); ++r) { x ^= x << 13; x ^= x >> 17; x ^= x << 5; }
    return x;
}

__global__ void digest(unsigned *values) { values[threadIdx.x] = scramble(threadIdx.x + 1); }

struct Pipeline {
    static const int n = 32;
    unsigned *device, *staging;
    cudaStream_t queue;
    Pipeline() {
        cudaStreamCreate(&queue);
        cudaMalloc(&device, n * sizeof(unsigned));
        cudaMallocHost(&staging, n * sizeof(unsigned));
    }
    ~Pipeline() {
        cudaFree(device);
        cudaFreeHost(staging);
        cudaStreamDestroy(queue);
    }
    std::vector<unsigned> run() {
        digest<<<1, n, 0, queue>>>(device);
        cudaMemcpyAsync(staging, device, n * sizeof(unsigned), cudaMemcpyDeviceToHost, queue);
        return std::vector<unsigned>(staging, staging + n); // expect: missing-synchronization
    }
};

int main() {
    Pipeline pipeline;
    int wrong = pipeline.run()[0] != scramble(1);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
