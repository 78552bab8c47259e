// shows: wrong-result
// The size of an array parameter, which is that of a pointer.
#include <cstdio>

__global__ void squares(int *out) { out[threadIdx.x] = threadIdx.x * threadIdx.x; }

static void fetch(int host[32], const int *device) {
    cudaMemcpy(host, device, sizeof(host), cudaMemcpyDeviceToHost); // expect: buffer-size
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    squares<<<1, 32>>>(d_out);
    fetch(out, d_out);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != i * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
