// Every thread clamps the same word, and stores the same value whether or not another has been there first.
#include <cstdio>

__global__ void scale(const int *factor, int *out, int most) {
    __shared__ int clamped;
    if (threadIdx.x == 0) clamped = *factor;
    __syncthreads();
    clamped = min(clamped, most);
    __syncthreads();
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = i * clamped;
}

int main() {
    const int n = 512;
    int factor[1] = {90}, out[n] = {}, *d_factor, *d_out;
    cudaMalloc(&d_factor, sizeof(factor));
    cudaMemcpy(d_factor, factor, sizeof(factor), cudaMemcpyHostToDevice);
    cudaMalloc(&d_out, sizeof(out));
    scale<<<n / 128, 128>>>(d_factor, d_out, 8);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    cudaFree(d_factor);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += out[i] != 8 * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
