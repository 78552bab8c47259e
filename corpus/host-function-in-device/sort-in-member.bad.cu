// shows: compile-error
// The standard library's sort in a member function on the device.
#include <algorithm>
#include <cstdio>

struct Triple {
    int v[3];
    __device__ int median() {
        std::sort(v, v + 3); // expect: host-function-in-device
        return v[1];
    }
};

__global__ void medians(int *out) {
    Triple triple = {{100, (int)threadIdx.x, -1}};
    out[threadIdx.x] = triple.median();
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    medians<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
