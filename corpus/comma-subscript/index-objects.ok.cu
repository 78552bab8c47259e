// Subscripts that take a pair: in braces, or built by an overloaded comma.
#include <cstdio>

struct Row {
    int value;
};
struct Cell {
    int row, col;
};
__device__ Cell operator,(Row row, int col) { return {row.value, col}; }

struct Matrix {
    int *cells;
    __device__ int &operator[](Cell at) const { return cells[at.row * 8 + at.col]; }
};

__global__ void fill(Matrix matrix) {
    int y = threadIdx.y, x = threadIdx.x;
    matrix[{y, x}] = y * 8;
    matrix[Row{y}, x] += x;
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    fill<<<1, dim3(8, 4)>>>(Matrix{d_out});
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
