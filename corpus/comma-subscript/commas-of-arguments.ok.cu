// Commas in a subscript that separate the arguments of a function, a macro or a template.
#include <cstdio>

#define AT(row, col) ((row) * 8 + (col))

__device__ int at(int row, int col) { return row * 8 + col; }
template <int Row, int Col> constexpr int fixedAt = Row * 8 + Col;

__global__ void add(const int *in, int *out) {
    int y = threadIdx.y, x = threadIdx.x;
    out[AT(y, x)] = in[at(y, x)] + in[fixedAt<1, 2>];
}

int main() {
    int in[32], *d_in;
    for (int i = 0; i < 32; ++i) in[i] = i;
    cudaMalloc(&d_in, sizeof(in));
    cudaMemcpy(d_in, in, sizeof(in), cudaMemcpyHostToDevice);
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    add<<<1, dim3(8, 4)>>>(d_in, d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    cudaFree(d_in);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != i + 10;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
