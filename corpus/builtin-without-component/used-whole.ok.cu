// Built-in variables copied and passed whole.
#include <cstdio>

__device__ int flatten(uint3 at, dim3 shape) { return at.y * shape.x + at.x; }

__global__ void number(int *out) {
    uint3 thread = threadIdx;
    dim3 block = blockIdx;
    int first = block.x * blockDim.x * blockDim.y;
    out[first + flatten(threadIdx, blockDim)] = first + flatten(thread, blockDim);
}

int main() {
    int out[64] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    number<<<2, dim3(8, 4)>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 64; ++i) wrong += out[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
