// shows: wrong-result
// A helper that holds a barrier is called by the first warp alone.
#include <cstdio>

constexpr int threads = 256, entries = 32;

__device__ void loadTable(int *table, const int *in) {
    if (threadIdx.x < entries) table[threadIdx.x] = in[threadIdx.x] + blockIdx.x;
    __syncthreads();
}

__global__ void repeat(const int *in, int *out) {
    __shared__ int table[entries];
    if (threadIdx.x / 32 == 0) loadTable(table, in); // expect: divergent-barrier
    out[blockIdx.x * threads + threadIdx.x] = table[threadIdx.x % entries];
}

int main() {
    const int blocks = 2048, n = blocks * threads;
    static int out[n];
    int in[entries], *d_in, *d_out;
    for (int i = 0; i < entries; ++i) in[i] = i;
    cudaMalloc(&d_in, sizeof(in));
    cudaMemcpy(d_in, in, sizeof(in), cudaMemcpyHostToDevice);
    cudaMalloc(&d_out, sizeof(out));
    repeat<<<blocks, threads>>>(d_in, d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    cudaFree(d_in);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += out[i] != i % entries + i / threads;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
