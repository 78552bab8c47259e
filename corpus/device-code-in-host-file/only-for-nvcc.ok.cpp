// Device code that only nvcc gets to see, with a loop in its place for the host compiler.
#include <cstdio>

#ifdef __CUDACC__
__global__ void number(int *out) { out[threadIdx.x] = threadIdx.x; }
#endif

static void fill(int (&out)[32]) {
#ifdef __CUDACC__
    int *d_out;
    cudaMalloc(&d_out, sizeof(out));
    number<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
#else
    for (int i = 0; i < 32; ++i) out[i] = i;
#endif
}

int main() {
    int out[32] = {}, wrong = 0;
    fill(out);
    for (int i = 0; i < 32; ++i) wrong += out[i] != i;
    printf("%d wrong\n", wrong);
    return wrong != 0;
}
