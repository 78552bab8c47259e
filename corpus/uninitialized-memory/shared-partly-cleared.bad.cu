// shows: wrong-result
// Each thread clears one sum and adds to two, so the upper half goes on from what an earlier block left there.
#include <cstdio>
#include <vector>

constexpr int threads = 128, columns = 2 * threads, rows = 2;

__global__ void sumColumns(const int *cells, int *out) {
    __shared__ int sums[columns];
    sums[threadIdx.x] = 0;
    __syncthreads();
    for (int row = 0; row < rows; ++row)
        for (int c = threadIdx.x; c < columns; c += threads)
            sums[c] += cells[row * columns + c]; // expect: uninitialized-memory
    __syncthreads();
    for (int c = threadIdx.x; c < columns; c += threads) out[blockIdx.x * columns + c] = sums[columns - 1 - c];
}

int main() {
    const int blocks = 65536; // More than a card runs at once.
    const int n = blocks * columns;
    std::vector<int> cells(rows * columns, 1), out(n);
    int *d_cells, *d_out;
    cudaMalloc(&d_cells, rows * columns * sizeof(int));
    cudaMemcpy(d_cells, cells.data(), rows * columns * sizeof(int), cudaMemcpyHostToDevice);
    cudaMalloc(&d_out, n * sizeof(int));
    sumColumns<<<blocks, threads>>>(d_cells, d_out);
    cudaMemcpy(out.data(), d_out, n * sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    cudaFree(d_cells);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += out[i] != rows;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
