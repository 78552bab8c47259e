// Semicolons in a comment, a literal, a skipped definition and a definition that is replaced before its use.
#include <cstdio>

#if 0
#define WIDTH 16;
#else
#define WIDTH 32 // was 16;
#endif
#define SEPARATOR ';'
#define STEP 1;
#undef STEP
#define STEP 2

__global__ void codes(int *out) { out[threadIdx.x] = SEPARATOR + STEP * threadIdx.x; }

int main() {
    int out[WIDTH] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    codes<<<1, WIDTH>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < WIDTH; ++i) wrong += out[i] != 59 + 2 * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
