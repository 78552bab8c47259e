// shows: wrong-result
// The width of a 2-D copy is a count of elements, so a quarter of each row arrives.
#include <cstdio>

__global__ void number(int *cells, size_t pitch) {
    int *row = (int *)((char *)cells + blockIdx.x * pitch);
    row[threadIdx.x] = blockIdx.x * blockDim.x + threadIdx.x;
}

int main() {
    const int width = 50, height = 8, n = width * height;
    int cells[n] = {}, *d_cells;
    size_t pitch;
    cudaMallocPitch(&d_cells, &pitch, width * sizeof(int), height);
    number<<<height, width>>>(d_cells, pitch);
    cudaMemcpy2D(cells, width * sizeof(int), d_cells, pitch, width, height, cudaMemcpyDeviceToHost); // expect: pitch-mismatch
    cudaFree(d_cells);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += cells[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
