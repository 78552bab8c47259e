// A stride that ends on the last element, and a managed vector.
// nvcc: -lcublas
#include <cstdio>
#include <cublas_v2.h>

int main() {
    const int side = 8, n = side * side;
    const float factor = 3;
    float *matrix;
    cublasHandle_t handle;
    cublasCreate(&handle);
    cudaMallocManaged(&matrix, n * sizeof(float));
    for (int i = 0; i < n; ++i) matrix[i] = 1;
    cublasSscal(handle, side, &factor, matrix, side + 1);
    cudaDeviceSynchronize();
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += matrix[i] != (i % (side + 1) == 0 ? 3 : 1);
    cudaFree(matrix);
    cublasDestroy(handle);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
