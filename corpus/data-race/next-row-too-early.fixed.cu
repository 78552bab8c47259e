// Every thread reads the sum of a row from the first slot, which thread 0 already fills with the next row.
#include <cstdio>

constexpr int columns = 128;

__global__ void subtractRowSum(int *cells, int rows) {
    __shared__ int partial[columns];
    int t = threadIdx.x;
    for (int row = blockIdx.x; row < rows; row += gridDim.x) {
        partial[t] = cells[row * columns + t];
        __syncthreads();
        for (int half = columns / 2; half > 0; half /= 2) {
            if (t < half) partial[t] += partial[t + half];
            __syncthreads();
        }
        cells[row * columns + t] -= partial[0];
        __syncthreads();
    }
}

int main() {
    const int rows = 12, n = rows * columns;
    int cells[n], *d_cells;
    for (int i = 0; i < n; ++i) cells[i] = i / columns;
    cudaMalloc(&d_cells, sizeof(cells));
    cudaMemcpy(d_cells, cells, sizeof(cells), cudaMemcpyHostToDevice);
    subtractRowSum<<<4, columns>>>(d_cells, rows);
    cudaMemcpy(cells, d_cells, sizeof(cells), cudaMemcpyDeviceToHost);
    cudaFree(d_cells);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += cells[i] != i / columns * (1 - columns);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
