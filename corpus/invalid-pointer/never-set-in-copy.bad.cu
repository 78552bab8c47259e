// shows: wrong-result
// The source of a download is declared and never set.
#include <cstdio>

__global__ void number(int *values) { values[threadIdx.x] = threadIdx.x; }

int main() {
    const int n = 64;
    int values[n] = {}, *d_values, *tail;
    cudaMalloc(&d_values, sizeof(values));
    number<<<1, n>>>(d_values);
    cudaMemcpy(values, d_values, n / 2 * sizeof(int), cudaMemcpyDeviceToHost);
    cudaMemcpy(values + n / 2, tail, n / 2 * sizeof(int), cudaMemcpyDeviceToHost); // expect: invalid-pointer
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
