// shows: compile-error
// A helper with no qualifier, declared twice, that a kernel and the host both call.
#include <cstdio>

static int square(int v);

__global__ void squares(int *out) { out[threadIdx.x] = square(threadIdx.x); }

static int square(int v) { return v * v; } // expect: unmarked-device-function

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    squares<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != square(i);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
