// shows: wrong-result
// An upload with its source first, so that it reads device memory that nothing has written.
#include <cstdio>
#include <memory>

__global__ void twice(int *values) { values[threadIdx.x] *= 2; }

int main() {
    const int n = 64;
    auto values = std::make_unique<int[]>(n);
    for (int i = 0; i < n; ++i) values[i] = i;
    int *d_values;
    cudaMalloc(&d_values, n * sizeof(int));
    cudaMemcpy(values.get(), d_values, n * sizeof(int), cudaMemcpyHostToDevice); // expect: copy-direction
    twice<<<1, n>>>(d_values);
    cudaMemcpy(values.get(), d_values, n * sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != 2 * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
