// Commas in the brackets of a capture list, a structured binding and an attribute.
#include <cstdio>

struct Cell {
    int row, col;
};

__global__ void fill(int *out) {
    [[maybe_unused, gnu::aligned(8)]] int spare = 0;
    int width = blockDim.x, first = 5;
    auto [row, col] = Cell{(int)threadIdx.y, (int)threadIdx.x};
    auto number = [width, first](int y, int x) { return first + y * width + x; };
    out[row * width + col] = number(row, col);
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    fill<<<1, dim3(8, 4)>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != i + 5;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
