// A constructor allocates one of two members, and a kernel writes through the other.
#include <cstdio>

__global__ void square(int *scratch, int *out) {
    scratch[threadIdx.x] = threadIdx.x;
    out[threadIdx.x] = scratch[threadIdx.x] * threadIdx.x;
}

struct Workspace {
    int *scratch = nullptr, *out = nullptr;
    explicit Workspace(int count) {
        cudaMalloc(&scratch, count * sizeof(int));
        cudaMalloc(&out, count * sizeof(int));
    }
    ~Workspace() {
        cudaFree(scratch);
        cudaFree(out);
    }
};

int main() {
    const int n = 64;
    int out[n] = {};
    Workspace work(n);
    square<<<1, n>>>(work.scratch, work.out);
    cudaMemcpy(out, work.out, sizeof(out), cudaMemcpyDeviceToHost);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += out[i] != i * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
