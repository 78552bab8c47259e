// The factors of a product that is computed in float are doubles, passed as void pointers.
// nvcc: -lcublas
#include <cstdio>
#include <cublas_v2.h>
#include <vector>

int main() {
    const int side = 8, n = side * side;
    const float alpha = 1, beta = 0;
    std::vector<float> cells(n, 1);
    float *d_a, *d_c;
    cublasHandle_t handle;
    cublasCreate(&handle);
    cudaMalloc(&d_a, n * sizeof(float));
    cudaMalloc(&d_c, n * sizeof(float));
    cudaMemcpy(d_a, cells.data(), n * sizeof(float), cudaMemcpyHostToDevice);
    cublasGemmEx(handle, CUBLAS_OP_N, CUBLAS_OP_N, side, side, side, &alpha, d_a, CUDA_R_32F, side,
                 d_a, CUDA_R_32F, side, &beta, d_c, CUDA_R_32F, side, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT);
    cudaMemcpy(cells.data(), d_c, n * sizeof(float), cudaMemcpyDeviceToHost);
    cudaFree(d_a);
    cudaFree(d_c);
    cublasDestroy(handle);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += cells[i] != side;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
