// shows: compile-error
// The cudaThread functions, called directly and under a checking macro.
#include <cstdio>

#define CHECK(call) do { if ((call) != cudaSuccess) return 1; } while (0)

__global__ void number(int *out) { out[threadIdx.x] = threadIdx.x; }

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    number<<<1, 32>>>(d_out);
    CHECK(cudaGetLastError());
    CHECK(cudaThreadSynchronize()); // expect: removed-api
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    CHECK(cudaGetLastError());
    cudaThreadExit(); // expect: removed-api
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != i;
    printf("%d wrong\n", wrong);
    return wrong != 0;
}
