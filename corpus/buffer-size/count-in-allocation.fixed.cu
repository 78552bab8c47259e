// An element count as the size of an allocation; the copies that overrun it are right.
#include <cstdio>

__global__ void slopes(const float *padded, float *out) {
    int i = threadIdx.x;
    out[i] = padded[i + 2] - padded[i];
}

int main() {
    const int n = 512;
    float padded[n + 2], *d_padded;
    for (int i = 0; i < n + 2; ++i) padded[i] = i;
    cudaMalloc((void **)&d_padded, (n + 2) * sizeof(float));
    cudaMemcpy(d_padded, padded, (n + 2) * sizeof(float), cudaMemcpyHostToDevice);
    float out[n] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    slopes<<<1, n>>>(d_padded, d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    cudaFree(d_padded);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += out[i] != 2;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
