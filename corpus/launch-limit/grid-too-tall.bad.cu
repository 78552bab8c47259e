// shows: wrong-result
// One block for each row along y, where a grid may have at most 65535.
#include <cstdio>
#include <vector>

__global__ void number(int *cells) {
    int i = blockIdx.y * blockDim.x + threadIdx.x;
    cells[i] = i;
}

int main() {
    const int rows = 70000, columns = 4, n = rows * columns;
    std::vector<int> cells(n);
    int *d_cells;
    cudaMalloc(&d_cells, n * sizeof(int));
    number<<<dim3(1, rows), columns>>>(d_cells); // expect: launch-limit
    cudaMemcpy(cells.data(), d_cells, n * sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(d_cells);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += cells[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
