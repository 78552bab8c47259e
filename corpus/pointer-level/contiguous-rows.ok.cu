// Rows that do lie in one block: a two-dimensional array, and a table of pointers into one allocation.
#include <cstdio>

__global__ void twice(int *cells) { cells[threadIdx.x] *= 2; }

int main() {
    const int height = 4, width = 6;
    int *block = new int[height * width], *rows[height], result[height][width] = {}, *d_cells;
    for (int i = 0; i < height * width; ++i) block[i] = i;
    for (int y = 0; y < height; ++y) rows[y] = block + y * width;
    cudaMalloc(&d_cells, height * width * sizeof(int));
    cudaMemcpy(d_cells, rows[0], height * width * sizeof(int), cudaMemcpyHostToDevice);
    twice<<<1, height * width>>>(d_cells);
    cudaMemcpy(result, d_cells, height * width * sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(d_cells);
    delete[] block;
    int wrong = 0;
    for (int i = 0; i < 24; ++i) wrong += result[i / width][i % width] != 2 * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
