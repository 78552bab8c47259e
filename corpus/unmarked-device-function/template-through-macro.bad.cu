// shows: compile-error
// A template with no qualifier that a device function calls through a macro.
#include <cstdio>

#define CAP(v) atMost(v, 20)

template <typename T> T atMost(T v, T limit) { return v < limit ? v : limit; } // expect: unmarked-device-function

__device__ int level(int v) { return CAP(v); }

__global__ void fill(int *out) { out[threadIdx.x] = level(threadIdx.x); }

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    fill<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != CAP(i);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
