// A comma in the subscript of a flat array, whose width is a loop's bound or the block's.
#include <cstdio>

template <typename T> __global__ void rowSums(const T *cells, T *sums, int width) {
    int row = threadIdx.x;
    T sum = 0;
    for (int col = 0; col < width; ++col) sum += cells[row * width + col];
    sums[row] = sum;
}

__global__ void negate(const int *in, int *out) {
    out[blockIdx.x * blockDim.x + threadIdx.x] = -in[blockIdx.x * blockDim.x + threadIdx.x];
}

int main() {
    int cells[32], *d_cells;
    for (int i = 0; i < 32; ++i) cells[i] = i / 8;
    cudaMalloc(&d_cells, sizeof(cells));
    cudaMemcpy(d_cells, cells, sizeof(cells), cudaMemcpyHostToDevice);
    int sums[4] = {}, *d_sums, *d_negated;
    cudaMalloc(&d_sums, sizeof(sums));
    cudaMalloc(&d_negated, sizeof(cells));
    negate<<<4, 8>>>(d_cells, d_negated);
    rowSums<<<1, 4>>>(d_negated, d_sums, 8);
    cudaMemcpy(sums, d_sums, sizeof(sums), cudaMemcpyDeviceToHost);
    cudaFree(d_sums);
    cudaFree(d_cells);
    cudaFree(d_negated);
    int wrong = 0;
    for (int i = 0; i < 4; ++i) wrong += sums[i] != -8 * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
