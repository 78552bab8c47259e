// shows: memcheck
// Each block takes two rows, and with an odd count the last block has only one.
#include <cstdio>

__global__ void numberRows(int *cells, int rows, int columns) {
    for (int k = 0; k < 2; ++k) {
        int row = 2 * blockIdx.x + k;
        cells[row * columns + threadIdx.x] = row; // expect: out-of-bounds
    }
}

int main() {
    const int rows = 15, columns = 64, n = rows * columns;
    int cells[n] = {}, *d_cells;
    cudaMalloc(&d_cells, sizeof(cells));
    numberRows<<<(rows + 1) / 2, columns>>>(d_cells, rows, columns);
    cudaMemcpy(cells, d_cells, sizeof(cells), cudaMemcpyDeviceToHost);
    cudaFree(d_cells);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += cells[i] != i / columns;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
