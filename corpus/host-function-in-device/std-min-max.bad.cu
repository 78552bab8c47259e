// shows: compile-error
// The standard library's min and max in a template device function.
#include <algorithm>
#include <cstdio>

template <typename T> __device__ T limited(T v, T low, T high) {
    T raised = std::max(v, low); // expect: host-function-in-device
    return std::min(raised, high); // expect: host-function-in-device
}

__global__ void fill(int *out) { out[threadIdx.x] = limited<int>(threadIdx.x, 5, 20); }

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    fill<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != std::min(std::max(i, 5), 20);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
