// A sum without parentheses in a macro that is multiplied.
#include <cstdio>

#define WIDTH 6
#define STRIDE (WIDTH + 2)

__global__ void rowStarts(int *starts) {
    int row = threadIdx.x;
    starts[row] = row * STRIDE;
}

int main() {
    int starts[32] = {}, *d_starts;
    cudaMalloc(&d_starts, sizeof(starts));
    rowStarts<<<1, 32>>>(d_starts);
    cudaMemcpy(starts, d_starts, sizeof(starts), cudaMemcpyDeviceToHost);
    cudaFree(d_starts);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += starts[i] != 8 * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
