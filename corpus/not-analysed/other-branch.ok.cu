// Each branch has a kernel, so the one that is not taken is no gap. Nor is a check that only a debug build makes.
#include <cstdio>

#ifdef SQUARE_BY_ADDING
__global__ void square_by_adding(int *out) {
    int sum = 0;
    for (int i = 0; i < threadIdx.x; ++i) sum += threadIdx.x;
    out[threadIdx.x] = sum;
}
#define SQUARE square_by_adding
#else
__global__ void square(int *out) { out[threadIdx.x] = threadIdx.x * threadIdx.x; }
#define SQUARE square
#endif

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    SQUARE<<<1, 32>>>(d_out);
#ifdef WAIT_AFTER_LAUNCH
    cudaDeviceSynchronize();
#endif
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != i * i;
    printf("%d wrong\n", wrong);
    return wrong != 0;
}
