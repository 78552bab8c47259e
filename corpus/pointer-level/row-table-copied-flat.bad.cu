// shows: wrong-result
// A table of separately allocated rows, copied as if it were one block.
#include <cstdio>

__global__ void twice(int *cells) { cells[threadIdx.x] *= 2; }

int main() {
    const int height = 4, width = 6;
    int **rows = new int *[height];
    for (int y = 0; y < height; ++y) {
        rows[y] = new int[width];
        for (int x = 0; x < width; ++x) rows[y][x] = y * width + x;
    }
    int cells[height * width] = {}, *d_cells;
    cudaMalloc(&d_cells, sizeof(cells));
    cudaMemcpy(d_cells, rows, height * width * sizeof(int), cudaMemcpyHostToDevice); // expect: pointer-level
    twice<<<1, height * width>>>(d_cells);
    cudaMemcpy(cells, d_cells, sizeof(cells), cudaMemcpyDeviceToHost);
    cudaFree(d_cells);
    for (int y = 0; y < height; ++y) delete[] rows[y];
    delete[] rows;
    int wrong = 0;
    for (int i = 0; i < 24; ++i) wrong += cells[i] != 2 * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
