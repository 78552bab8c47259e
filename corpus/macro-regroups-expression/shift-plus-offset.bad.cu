// shows: wrong-result
// A shift without parentheses in a macro, which takes in the term that follows it.
#include <cstdio>

#define PAGE 1 << 4 // expect: macro-regroups-expression

template <typename T> __global__ void fill(T *out, T first) { out[threadIdx.x] = first + threadIdx.x; }

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    const int first = PAGE + 2;
    fill<<<1, 32>>>(d_out, first);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != 18 + i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
