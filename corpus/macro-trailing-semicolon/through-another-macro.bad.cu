// shows: compile-error
// A semicolon after a function-like macro that reaches a template kernel through a second macro.
#include <cstdio>

#define SQUARE(x) ((x) * (x)); // expect: macro-trailing-semicolon
#define NORM(x, y) (SQUARE(x) + SQUARE(y))

template <typename T> __global__ void norms(T *out, T y) {
    T x = threadIdx.x;
    out[threadIdx.x] = NORM(x, y);
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    norms<<<1, 32>>>(d_out, 3);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != i * i + 9;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
