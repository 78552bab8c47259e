// A hand-written float3, which CUDA already has.
#include <cstdio>

__global__ void sums(float *out, float3 v) { out[threadIdx.x] = v.x + v.y + v.z; }

int main() {
    float3 v = {1, 2, 3};
    float out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    sums<<<1, 32>>>(d_out, v);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != 6;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
