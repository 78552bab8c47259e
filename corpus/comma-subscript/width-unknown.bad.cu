// shows: wrong-result
// A comma in the subscript of a member, where nothing tells the width.
#include <cstdio>

struct Matrix {
    const int *cells;
    __device__ int diagonal(int k) const { return cells[k, k]; } // expect: comma-subscript
};

__global__ void trace(Matrix matrix, int *sum) { *sum = matrix.diagonal(1) + matrix.diagonal(2); }

int main() {
    int cells[16], *d_cells;
    for (int i = 0; i < 16; ++i) cells[i] = i;
    cudaMalloc(&d_cells, sizeof(cells));
    cudaMemcpy(d_cells, cells, sizeof(cells), cudaMemcpyHostToDevice);
    int sum[1] = {}, *d_sum;
    cudaMalloc(&d_sum, sizeof(sum));
    trace<<<1, 1>>>(Matrix{d_cells}, d_sum);
    cudaMemcpy(sum, d_sum, sizeof(sum), cudaMemcpyDeviceToHost);
    cudaFree(d_sum);
    cudaFree(d_cells);
    int wrong = sum[0] != 15;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
