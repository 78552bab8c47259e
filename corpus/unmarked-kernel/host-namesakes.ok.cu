// Host functions that share a kernel's name: an overload and a member.
#include <cstdio>

__global__ void fill(int *out, int first) { out[threadIdx.x] = first + threadIdx.x; }

void fill(int *out, int first, int n) { fill<<<1, n>>>(out, first); }

struct Filler {
    void fill(int *out, int first) const { ::fill(out, first, 32); }
};

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    Filler().fill(d_out, 5);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != i + 5;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
