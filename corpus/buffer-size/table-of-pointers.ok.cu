// The size of a pointer where the elements are pointers.
#include <cstdio>

__global__ void fill(float **rows) { rows[blockIdx.x][threadIdx.x] = blockIdx.x * 8 + threadIdx.x; }

int main() {
    float cells[16] = {}, *d_cells;
    cudaMalloc(&d_cells, sizeof(cells));
    float *rows[2] = {d_cells, d_cells + 8}, **d_rows;
    cudaMalloc(&d_rows, 2 * sizeof(float *));
    cudaMemcpy(d_rows, rows, 2 * sizeof(rows[0]), cudaMemcpyHostToDevice);
    fill<<<2, 8>>>(d_rows);
    cudaMemcpy(cells, d_cells, sizeof(cells), cudaMemcpyDeviceToHost);
    cudaFree(d_cells);
    cudaFree(d_rows);
    int wrong = 0;
    for (int i = 0; i < 16; ++i) wrong += cells[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
