// shows: wrong-result
// One buffer has two names, and is freed under each.
#include <cstdio>

__global__ void number(int *values) { values[threadIdx.x] = threadIdx.x; }

int main() {
    const int n = 64;
    int values[n], *d_values;
    cudaMalloc(&d_values, sizeof(values));
    number<<<1, n>>>(d_values);
    int *d_result = d_values;
    cudaMemcpy(values, d_result, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    cudaFree(d_result); // expect: invalid-free
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
