// shows: compile-error
// A variable on the host that the host sets and a template kernel reads.
#include <cstdio>

int gain;

template <typename T> __global__ void scale(T *out) {
    out[threadIdx.x] = gain * threadIdx.x; // expect: unmarked-global
}

int main() {
    gain = 3;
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
