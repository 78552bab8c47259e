// nvcc lets a host template call a __device__ constructor, and keeps its list of initializers.
#include <cstdio>

struct View {
    __device__ View(int *cells) : cells(cells) {}
    int *cells;
};

__global__ void fill(View view) { view.cells[threadIdx.x] = 7; }

template <class T> void run(T *cells) { fill<<<1, 1>>>(View(cells)); }

int main() {
    int *d_cell, cell = 0;
    cudaMalloc(&d_cell, sizeof(int));
    run(d_cell);
    cudaMemcpy(&cell, d_cell, sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(d_cell);
    printf("%d\n", cell);
    return cell != 7;
}
