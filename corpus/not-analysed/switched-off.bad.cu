// shows: wrong-result
// All of the CUDA code is under a test that is never true, so nothing is computed and nothing is analysed.
#include <cstdio>

#if 0
__global__ void square(int *out) { out[threadIdx.x] = threadIdx.x * threadIdx.x; } // expect: not-analysed
#endif

int main() {
    int out[32] = {};
#if 0
    int *d_out;
    cudaMalloc(&d_out, sizeof(out));
    square<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
#endif
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != i * i;
    printf("%d wrong\n", wrong);
    return wrong != 0;
}
