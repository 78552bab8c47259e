// Letters beyond ASCII in the names of local variables.
#include <cstdio>

__global__ void ramp(int *out, int step) {
    int Δ = step, größe = 32;
    out[threadIdx.x] = größe + Δ * threadIdx.x;
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    ramp<<<1, 32>>>(d_out, 2);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != 32 + 2 * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
