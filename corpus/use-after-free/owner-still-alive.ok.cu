// A buffer outlives one of its owners, because another shares it or it was released from the first.
#include <cstdio>
#include <memory>

__global__ void number(int *values) { values[threadIdx.x] = threadIdx.x; }

static int *allocate(int count) {
    int *raw;
    cudaMalloc(&raw, count * sizeof(int));
    std::unique_ptr<int, cudaError_t (*)(void *)> guard(raw, cudaFree);
    number<<<1, count>>>(guard.get());
    return guard.release();
}

int main() {
    const int n = 64;
    int values[n];
    std::shared_ptr<int> kept;
    {
        std::shared_ptr<int> first(allocate(n), [](int *pointer) { cudaFree(pointer); });
        kept = first;
    }
    cudaMemcpy(values, kept.get(), sizeof(values), cudaMemcpyDeviceToHost);
    kept.reset();
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
