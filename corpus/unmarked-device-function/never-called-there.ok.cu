// Host functions that a kernel names and does not call: in sizeof, in decltype and in a discarded branch.
#include <cstdio>

int hostSeed() { return 7; }

template <bool OnHost> __host__ __device__ int seed() {
    if constexpr (OnHost) return hostSeed();
    else return 3;
}

__global__ void fill(int *out) {
    decltype(hostSeed()) bytes = sizeof(hostSeed());
    out[threadIdx.x] = bytes + seed<false>();
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    fill<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != hostSeed();
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
