// Pitched calls, whose height is a count of rows and takes no sizeof.
#include <cstdio>

__global__ void addRow(float *cells, size_t pitch) {
    float *row = (float *)((char *)cells + threadIdx.y * pitch);
    row[threadIdx.x] += threadIdx.y;
}

int main() {
    const int width = 10, height = 4;
    float cells[height][width] = {}, *d_cells;
    size_t pitch;
    cudaMallocPitch(&d_cells, &pitch, width * sizeof(float), height);
    cudaMemset(d_cells, 0, pitch * height);
    addRow<<<1, dim3(width, height)>>>(d_cells, pitch);
    cudaMemcpy2D(cells, sizeof(cells[0]), d_cells, pitch, width * sizeof(float), height, cudaMemcpyDeviceToHost);
    cudaFree(d_cells);
    int wrong = 0;
    for (int i = 0; i < 40; ++i) wrong += cells[i / width][i % width] != i / width;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
