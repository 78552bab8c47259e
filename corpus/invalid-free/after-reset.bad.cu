// shows: wrong-result
// A buffer is freed after cudaDeviceReset has released it.
#include <cstdio>

__global__ void number(int *values) { values[threadIdx.x] = threadIdx.x; }

int main() {
    const int n = 64;
    int values[n], *d_values;
    cudaMalloc(&d_values, 8 << 20);
    number<<<1, n>>>(d_values);
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaDeviceReset();
    cudaFree(d_values); // expect: invalid-free
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
