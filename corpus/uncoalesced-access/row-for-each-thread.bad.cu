// shows: slower
constexpr int rows = 16384;
constexpr int columns = 1024;

__global__ void number(float *table) {
    const int row = blockIdx.x * blockDim.x + threadIdx.x;
    for (int column = 0; column < columns; ++column) table[row * columns + column] = column; // expect: uncoalesced-access
}

int main() {
    float *d_table;
    cudaMalloc(&d_table, rows * columns * sizeof(float));
    cudaMemset(d_table, 0, rows * columns * sizeof(float));
    for (int round = 0; round < 20; ++round) number<<<rows / 128, 128>>>(d_table);
    float result = 0;
    cudaMemcpy(&result, d_table + columns + 7, sizeof result, cudaMemcpyDeviceToHost);
    cudaFree(d_table);
    return result != 7;
}
