// A plan for real input is used for a complex transform.
// nvcc: -lcufft
#include <cstdio>
#include <cufft.h>

int main() {
    const int n = 64;
    cufftComplex values[n] = {{1, 0}}, *d_values;
    cufftHandle plan;
    cufftPlan1d(&plan, n, CUFFT_C2C, 1);
    cudaMalloc(&d_values, sizeof(values));
    cudaMemcpy(d_values, values, sizeof(values), cudaMemcpyHostToDevice);
    int wrong = cufftExecC2C(plan, d_values, d_values, CUFFT_FORWARD);
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    for (int i = 0; i < n; ++i) wrong += values[i].x != 1;
    cudaFree(d_values);
    cufftDestroy(plan);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
