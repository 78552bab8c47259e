// An upload treats a pitched allocation as if its rows were packed.
#include <cstdio>

int main() {
    const int width = 50, height = 8, n = width * height;
    const size_t rowBytes = width * sizeof(int);
    int cells[n], copy[n] = {}, *d_cells;
    for (int i = 0; i < n; ++i) cells[i] = i;
    size_t pitch;
    cudaMallocPitch(&d_cells, &pitch, rowBytes, height);
    cudaMemcpy2D(d_cells, pitch, cells, rowBytes, rowBytes, height, cudaMemcpyHostToDevice);
    cudaMemcpy2D(copy, rowBytes, d_cells, pitch, rowBytes, height, cudaMemcpyDeviceToHost);
    cudaFree(d_cells);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += copy[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
