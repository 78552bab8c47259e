// shows: wrong-result
// A square block of 64 by 64 has four times the threads that a block may have.
#include <cstdio>
#include <vector>

constexpr int tile = 64;

__global__ void number(int *cells, int side) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < side && y < side) cells[y * side + x] = y * side + x;
}

int main() {
    const int side = 128, n = side * side;
    std::vector<int> cells(n);
    int *d_cells;
    cudaMalloc(&d_cells, n * sizeof(int));
    dim3 block(tile, tile), grid(side / tile, side / tile);
    number<<<grid, block>>>(d_cells, side); // expect: launch-limit
    cudaMemcpy(cells.data(), d_cells, n * sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(d_cells);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += cells[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
