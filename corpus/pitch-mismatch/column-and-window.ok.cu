// Copies of one column and of a window, whose widths are far below the pitches.
#include <cstdio>

int main() {
    const int n = 16;
    float matrix[n][n], column[n], window[4][4], *d_matrix;
    for (int i = 0; i < n * n; ++i) matrix[i / n][i % n] = i;
    cudaMalloc(&d_matrix, sizeof(matrix));
    cudaMemcpy(d_matrix, matrix, sizeof(matrix), cudaMemcpyHostToDevice);
    cudaMemcpy2D(column, sizeof(float), d_matrix + 3, n * sizeof(float), sizeof(float), n, cudaMemcpyDeviceToHost);
    cudaMemcpy2D(window, sizeof(window[0]), d_matrix + n, n * sizeof(float), 16, 4, cudaMemcpyDeviceToHost);
    cudaFree(d_matrix);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += column[i] != i * n + 3 || window[i / 4][i % 4] != (i / 4 + 1) * n + i % 4;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
