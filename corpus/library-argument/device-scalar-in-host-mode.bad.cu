// shows: crash
// A factor in device memory is given to a handle that reads its scalars on the host.
// nvcc: -lcublas
#include <cstdio>
#include <cublas_v2.h>
#include <vector>

int main() {
    const int n = 64;
    const float factor = 2;
    std::vector<float> values(n, 21);
    float *d_values, *d_factor;
    cublasHandle_t handle;
    cublasCreate(&handle);
    cudaMalloc(&d_values, n * sizeof(float));
    cudaMalloc(&d_factor, sizeof(float));
    cudaMemcpy(d_values, values.data(), n * sizeof(float), cudaMemcpyHostToDevice);
    cudaMemcpy(d_factor, &factor, sizeof(float), cudaMemcpyHostToDevice);
    cublasSscal(handle, n, d_factor, d_values, 1); // expect: library-argument
    cudaMemcpy(values.data(), d_values, n * sizeof(float), cudaMemcpyDeviceToHost);
    cudaFree(d_factor);
    cudaFree(d_values);
    cublasDestroy(handle);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != 42;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
