// shows: compile-error
// A texture reference: its declaration, a fetch from it and its binding.
#include <cstdio>

texture<int, 1, cudaReadModeElementType> table; // expect: removed-api

__global__ void reverse(int *out) {
    out[threadIdx.x] = tex1Dfetch(table, 31 - threadIdx.x);
}

int main() {
    int in[32], *d_in;
    for (int i = 0; i < 32; ++i) in[i] = i;
    cudaMalloc(&d_in, sizeof(in));
    cudaMemcpy(d_in, in, sizeof(in), cudaMemcpyHostToDevice);
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    cudaBindTexture(nullptr, table, d_in, sizeof(in));
    reverse<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    cudaFree(d_in);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != 31 - i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
