// The store is nothing beside the loop.
__global__ void columnSums(const float *table, float *sums, int rows, int columns) {
    const int column = blockIdx.x * blockDim.x + threadIdx.x;
    if (column >= columns) return;
    float sum = 0;
    for (int row = 0; row < rows; ++row) sum += table[row * columns + column];
    sums[column * 16] = sum;
}

__global__ void setDiagonal(float *matrix) { matrix[threadIdx.x * 65] = 1; }

void makeIdentity(float *d_matrix) { setDiagonal<<<1, 64>>>(d_matrix); }
