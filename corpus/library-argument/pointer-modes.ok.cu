// A result goes to the host or to the device as the handle's mode says, and a supplied handle has either mode.
#include <cublas_v2.h>

float squaredLength(const float *values, int n, float *copy) {
    float result = 0, *d_values, *d_result;
    cublasHandle_t handle;
    cublasCreate(&handle);
    cudaMalloc(&d_values, n * sizeof(float));
    cudaMalloc(&d_result, sizeof(float));
    cublasSetVector(n, sizeof(float), values, 1, d_values, 1);
    cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE);
    cublasSdot(handle, n, d_values, 1, d_values, 1, d_result);
    cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST);
    cublasSdot(handle, n, d_values, 1, d_values, 1, &result);
    cublasGetVector(1, sizeof(float), d_result, 1, copy, 1);
    cudaFree(d_result);
    cudaFree(d_values);
    cublasDestroy(handle);
    return result;
}

void scaleByLength(cublasHandle_t handle, float *d_values, int n) {
    float *d_length;
    cudaMalloc(&d_length, sizeof(float));
    cublasSnrm2(handle, n, d_values, 1, d_length);
    cublasSscal(handle, n, d_length, d_values, 1);
    cudaFree(d_length);
}
