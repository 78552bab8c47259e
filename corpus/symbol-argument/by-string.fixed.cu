// A symbol is named by a string, which CUDA has not accepted since version 5.
#include <cstdio>

__constant__ float taps[4];

__global__ void repeat(float *out) { out[threadIdx.x] = taps[threadIdx.x % 4]; }

int main() {
    const int n = 64;
    const float chosen[4] = {1, 2, 3, 4};
    float out[n], *d_out;
    cudaMemcpyToSymbol(taps, chosen, sizeof(chosen));
    cudaMalloc(&d_out, sizeof(out));
    repeat<<<1, n>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += out[i] != chosen[i % 4];
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
