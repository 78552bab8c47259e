// The host assigns to a constant-memory variable directly, in a helper.
#include <cstdio>

__constant__ int gain = 1;

__global__ void scale(int *out) { out[threadIdx.x] = gain * threadIdx.x; }

static void setGain(int value) {
    cudaMemcpyToSymbol(gain, &value, sizeof(gain));
}

int main() {
    setGain(3);
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    scale<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != 3 * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
