// Macros with operators in them that stand for a type, a list, an operator or a statement.
#include <cstdio>

#define INT_POINTER int *
#define SHAPE 8, 4
#define APPLY(a, op, b) ((a) op (b))
#define STORE(target, value) target = value

__global__ void fill(INT_POINTER out) {
    int i = threadIdx.y * blockDim.x + threadIdx.x;
    STORE(out[i], APPLY(i + 1, *, 3) - 3);
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    fill<<<1, dim3(SHAPE)>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != 3 * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
