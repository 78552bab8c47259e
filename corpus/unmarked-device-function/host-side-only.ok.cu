// Host functions called from the host side of a function for both sides, and in the arguments of a launch.
#include <cstdio>

#define BOTH __host__ __device__ inline

static int hostGain() { return 3; }
static int threads() { return 32; }

BOTH int gain() {
#ifdef __CUDA_ARCH__
    return 3;
#else
    return hostGain();
#endif
}

__global__ void fill(int *out, int first) { out[threadIdx.x] = first + gain() * threadIdx.x; }

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    fill<<<1, threads()>>>(d_out, hostGain());
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != 3 + gain() * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
