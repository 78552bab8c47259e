// shows: wrong-result
// The raw pointer of a temporary unique_ptr is kept after the temporary has freed it.
#include <cstdio>
#include <memory>

__global__ void number(int *values) { values[threadIdx.x] = threadIdx.x; }

struct DeviceFree {
    void operator()(int *pointer) const { cudaFree(pointer); }
};
using Owner = std::unique_ptr<int, DeviceFree>;

static Owner numbered(int count) {
    int *raw;
    cudaMalloc(&raw, count * sizeof(int));
    number<<<1, count>>>(raw);
    return Owner(raw);
}

int main() {
    const int n = 64;
    int values[n] = {};
    int *d_values = numbered(n).get();
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost); // expect: use-after-free
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
