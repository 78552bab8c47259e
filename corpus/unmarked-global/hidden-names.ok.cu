// Host variables whose names a parameter, a local and a member hide in device code.
#include <cstdio>

int gain = 3, origin = 5, count = 32;

struct Line {
    int origin;
    __device__ int at(int x) const { return origin + x; }
};

__global__ void fill(int *out, int gain, Line line) {
    int count = threadIdx.x;
    out[count] = line.at(gain * count);
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    fill<<<1, count>>>(d_out, gain, Line{origin});
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != 5 + 3 * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
