// A built-in variable without a component under a cast and as the step of a loop, in a template.
#include <cstdio>

template <typename T> __global__ void number(T *out, int n) {
    int first = static_cast<int>(threadIdx.x);
    for (int i = first; i < n; i += blockDim.x) out[i] = i;
}

int main() {
    float out[80] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    number<<<1, 32>>>(d_out, 80);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 80; ++i) wrong += out[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
