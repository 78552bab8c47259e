// Expansions that regroup and keep their value.
#include <cstdio>

#define N 1 << 6
#define AREA 4 * 4
#define MARGIN 3 + 2
#define FLAGS 256 | 512

__global__ void fill(int *out) {
    int i = threadIdx.x;
    int value = i * AREA;
    value = value + MARGIN;
    out[i] = value | FLAGS;
}

int main() {
    int out[N] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(int) * N);
    fill<<<1, N>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 64; ++i) wrong += out[i] != ((16 * i + 5) | 768);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
