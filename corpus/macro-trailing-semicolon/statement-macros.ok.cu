// Macros that stand for whole statements, and so rightly end in a semicolon.
#include <cstdio>

#define THREAD_INDEX(i) int i = blockIdx.x * blockDim.x + threadIdx.x;
#define LEAVE_IF(condition) if (condition) return;
#define CHECK(call) do { if ((call) != cudaSuccess) return 1; } while (0);

__global__ void shift(int *out, int n, int by) {
    THREAD_INDEX(i)
    LEAVE_IF(i >= n)
    out[i] = i;
    out[i] += by;
}

int main() {
    int out[50] = {}, *d_out;
    CHECK(cudaMalloc(&d_out, sizeof(out)));
    shift<<<2, 32>>>(d_out, 50, 4);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 50; ++i) wrong += out[i] != i + 4;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
