constexpr int rows = 16384;
constexpr int columns = 1024;

__global__ void number(float *table) {
    const int row = blockIdx.x;
    for (int column = threadIdx.x; column < columns; column += blockDim.x) table[row * columns + column] = column;
}

int main() {
    float *d_table;
    cudaMalloc(&d_table, rows * columns * sizeof(float));
    cudaMemset(d_table, 0, rows * columns * sizeof(float));
    for (int round = 0; round < 20; ++round) number<<<rows, 128>>>(d_table);
    float result = 0;
    cudaMemcpy(&result, d_table + columns + 7, sizeof result, cudaMemcpyDeviceToHost);
    cudaFree(d_table);
    return result != 7;
}
