// A first launch warms the card up on input that is not yet set, and the second overwrites all that it wrote.
#include <cstdio>

__global__ void triple(const unsigned *in, unsigned *out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = 3 * in[i];
}

int main() {
    const int n = 512;
    unsigned in[n], out[n] = {}, *d_in, *d_out;
    for (int i = 0; i < n; ++i) in[i] = i;
    cudaMalloc(&d_in, sizeof(in));
    cudaMalloc(&d_out, sizeof(out));
    triple<<<n / 128, 128>>>(d_in, d_out);
    cudaMemcpy(d_in, in, sizeof(in), cudaMemcpyHostToDevice);
    triple<<<n / 128, 128>>>(d_in, d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    cudaFree(d_in);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += out[i] != 3 * in[i];
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
