// A semicolon in a macro that breaks a launch, while another use needs it to end a statement.
#include <cstdio>

#define THREADS 64

__global__ void countDown(int *out, int n) {
    int i = threadIdx.x;
    if (i < n) out[i] = n - i;
}

int main() {
    const int n = THREADS;
    int out[n] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    countDown<<<1, THREADS>>>(d_out, n);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += out[i] != n - i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
