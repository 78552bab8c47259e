// shows: wrong-result
// A block is larger than the kernel's __launch_bounds__ allow.
#include <cstdio>

template <int Threads> __global__ void __launch_bounds__(Threads) number(int *values) {
    values[threadIdx.x] = threadIdx.x;
}

int main() {
    const int n = 256;
    int values[n] = {}, *d_values;
    cudaMalloc(&d_values, sizeof(values));
    number<128><<<1, n>>>(d_values); // expect: launch-limit
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
