// shows: wrong-result
// The axes that a block does not use are given as 0 instead of 1.
#include <cstdio>

__global__ void number(int *values) { values[threadIdx.x] = threadIdx.x; }

int main() {
    const int n = 64;
    int values[n] = {}, *d_values;
    cudaMalloc(&d_values, sizeof(values));
    dim3 block(n, 0, 0);
    number<<<1, block>>>(d_values); // expect: empty-launch
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
