// shows: compile-error
// A constant table on the host that only a kernel reads.
#include <cstdio>

const int weights[4] = {1, 3, 3, 1};

__global__ void weigh(int *out) {
    int i = threadIdx.x;
    out[i] = weights[i % 4]; // expect: unmarked-global
    out[i] += weights[(i + 2) % 4];
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    weigh<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != 4;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
