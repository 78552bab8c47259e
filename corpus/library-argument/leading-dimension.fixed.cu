// A matrix of 16 rows is given its number of columns as its leading dimension.
// nvcc: -lcublas
#include <cstdio>
#include <cublas_v2.h>

int main() {
    const int rows = 16, columns = 8;
    const float one = 1, zero = 0;
    float *d_a, *d_x, *d_y;
    cublasHandle_t handle;
    cublasCreate(&handle);
    cudaMalloc(&d_a, rows * columns * sizeof(float));
    cudaMalloc(&d_x, columns * sizeof(float));
    cudaMalloc(&d_y, rows * sizeof(float));
    cudaMemset(d_a, 0, rows * columns * sizeof(float));
    cudaMemset(d_x, 0, columns * sizeof(float));
    const int wrong =
        cublasSgemv(handle, CUBLAS_OP_N, rows, columns, &one, d_a, rows, d_x, 1, &zero, d_y, 1);
    cudaFree(d_y);
    cudaFree(d_x);
    cudaFree(d_a);
    cublasDestroy(handle);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
