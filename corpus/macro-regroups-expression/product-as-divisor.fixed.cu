// A product without parentheses in a macro that is a divisor, in a member function.
#include <cstdio>

#define TILE_CELLS (4 * 4)

struct Tiling {
    __device__ int tileOf(int cell) const { return cell / TILE_CELLS; }
};

__global__ void label(int *tiles, Tiling tiling) { tiles[threadIdx.x] = tiling.tileOf(threadIdx.x); }

int main() {
    int tiles[64] = {}, *d_tiles;
    cudaMalloc(&d_tiles, sizeof(tiles));
    label<<<1, 64>>>(d_tiles, Tiling());
    cudaMemcpy(tiles, d_tiles, sizeof(tiles), cudaMemcpyDeviceToHost);
    cudaFree(d_tiles);
    int wrong = 0;
    for (int i = 0; i < 64; ++i) wrong += tiles[i] != i / 16;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
