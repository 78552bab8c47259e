// An image that is lower than a tile, in a helper that computes its grid ahead of the launch.
#include <cstdio>

__global__ void number(int *cells, int width, int height) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < width && y < height) cells[y * width + x] = y * width + x;
}

static void numberImage(int *cells, int width, int height) {
    const int tile = 16;
    dim3 grid((width + tile - 1) / tile, (height + tile - 1) / tile);
    number<<<grid, dim3(tile, tile)>>>(cells, width, height);
}

int main() {
    const int width = 40, height = 10, n = width * height;
    int cells[n] = {}, *d_cells;
    cudaMalloc(&d_cells, sizeof(cells));
    numberImage(d_cells, width, height);
    cudaMemcpy(cells, d_cells, sizeof(cells), cudaMemcpyDeviceToHost);
    cudaFree(d_cells);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += cells[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
