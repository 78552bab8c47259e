// The functions of the C library that device code may call.
#include <cassert>
#include <cstdio>
#include <cstdlib>
#include <cstring>

__global__ void fill(int *out) {
    int *scratch = (int *)malloc(4 * sizeof(int));
    assert(scratch != nullptr);
    memset(scratch, 0, 4 * sizeof(int));
    scratch[2] = 7;
    memcpy(out, scratch, 4 * sizeof(int));
    free(scratch);
    printf("filled\n");
}

int main() {
    int out[4] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    fill<<<1, 1>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 4; ++i) wrong += out[i] != (i == 2 ? 7 : 0);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
