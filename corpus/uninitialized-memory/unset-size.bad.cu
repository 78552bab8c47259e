// shows: wrong-result
// The size of a download is declared and never set.
#include <cstdio>
#include <vector>

__global__ void number(int *values) { values[threadIdx.x] = threadIdx.x; }

int main() {
    const int n = 61;
    size_t bytes;
    std::vector<int> values(n);
    int *d_values;
    cudaMalloc(&d_values, n * sizeof(int));
    number<<<1, n>>>(d_values);
    cudaMemcpy(values.data(), d_values, bytes, cudaMemcpyDeviceToHost); // expect: uninitialized-memory
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
