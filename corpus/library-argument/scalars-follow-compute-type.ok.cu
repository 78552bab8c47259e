// The factors have the type of the computation, which need not be that of the matrices.
#include <cublas_v2.h>
#include <cuda_fp16.h>

void multiply(cublasHandle_t handle, const __half *a, const __half *b, __half *c, int n, bool precise) {
    const float one = 1, zero = 0;
    const __half halfOne = 1.0f, halfZero = 0.0f;
    const void *alpha = precise ? (const void *)&one : &halfOne, *beta = precise ? (const void *)&zero : &halfZero;
    cublasGemmEx(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, alpha, a, CUDA_R_16F, n, b, CUDA_R_16F, n, beta, c,
                 CUDA_R_16F, n, precise ? CUBLAS_COMPUTE_32F : CUBLAS_COMPUTE_16F, CUBLAS_GEMM_DEFAULT);
}

void multiply(cublasHandle_t handle, const signed char *a, const signed char *b, int *c, int n) {
    const int alpha = 1, beta = 0;
    cublasGemmEx(handle, CUBLAS_OP_T, CUBLAS_OP_N, n, n, n, &alpha, a, CUDA_R_8I, n, b, CUDA_R_8I, n, &beta, c,
                 CUDA_R_32I, n, CUBLAS_COMPUTE_32I, CUBLAS_GEMM_DEFAULT);
}
