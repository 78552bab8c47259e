// shows: compile-error
// A constexpr array member that a kernel and the host both index.
#include <cstdio>

struct Stencil {
    static constexpr int weights[3] = {1, -2, 1};
};

__global__ void weigh(int *out) {
    out[threadIdx.x] = Stencil::weights[threadIdx.x % 3]; // expect: unmarked-global
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    weigh<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != Stencil::weights[i % 3];
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
