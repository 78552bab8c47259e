// The clamp against n would let n through, but the guard has already sent that thread away.
#include <cstdio>

__global__ void addNext(const int *in, int *out, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    out[i] = in[min(i, n)] + in[min(i + 1, n - 1)];
}

int main() {
    const int n = 1000;
    int in[n], out[n] = {}, *d_in, *d_out;
    for (int i = 0; i < n; ++i) in[i] = i;
    cudaMalloc(&d_in, sizeof(in));
    cudaMemcpy(d_in, in, sizeof(in), cudaMemcpyHostToDevice);
    cudaMalloc(&d_out, sizeof(out));
    addNext<<<(n + 255) / 256, 256>>>(d_in, d_out, n);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    cudaFree(d_in);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += out[i] != (i < n - 1 ? 2 * i + 1 : 2 * i);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
