// shows: wrong-result
// A vector of vectors, copied as if it were one block.
#include <cstdio>
#include <vector>

__global__ void twice(float *cells) { cells[threadIdx.x] *= 2; }

int main() {
    const int height = 4, width = 8;
    std::vector<std::vector<float>> rows(height, std::vector<float>(width, 1.5f));
    float cells[height * width] = {}, *d_cells;
    cudaMalloc(&d_cells, sizeof(cells));
    cudaMemcpy(d_cells, rows.data(), height * width * sizeof(float), cudaMemcpyHostToDevice); // expect: pointer-level
    twice<<<1, height * width>>>(d_cells);
    cudaMemcpy(cells, d_cells, sizeof(cells), cudaMemcpyDeviceToHost);
    cudaFree(d_cells);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += cells[i] != 3;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
