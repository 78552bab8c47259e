// shows: wrong-result
// The size of a float for a buffer of doubles, reaching every call through one variable.
#include <cstdio>

__global__ void halve(double *values) { values[threadIdx.x] /= 2; }

int main() {
    const int n = 64;
    const size_t bytes = n * sizeof(float);
    double values[n], *d_values;
    for (int i = 0; i < n; ++i) values[i] = 2 * i;
    cudaMalloc(&d_values, bytes); // expect: buffer-size
    cudaMemcpy(d_values, values, bytes, cudaMemcpyHostToDevice); // expect: buffer-size
    halve<<<1, n>>>(d_values);
    cudaMemcpy(values, d_values, bytes, cudaMemcpyDeviceToHost); // expect: buffer-size
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
