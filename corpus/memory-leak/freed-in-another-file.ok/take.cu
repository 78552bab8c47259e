#include "squares.h"

bool takeSquares(Squares squares, int *values) {
    cudaMemcpy(values, squares.d_values, squares.count * sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(squares.d_values);
    return cudaGetLastError() == cudaSuccess;
}
