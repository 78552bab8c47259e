// shows: compile-error
// An en dash and a minus sign in place of a hyphen, in a macro and in a kernel.
#include <cstdio>

#define LAST(n) ((n) – 1) // expect: typographic-character

__global__ void countDown(int *out, int n) {
    int i = threadIdx.x;
    out[i] = LAST(n) − i; // expect: typographic-character
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    countDown<<<1, 32>>>(d_out, 32);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != 31 - i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
