// An allocation into a by-value parameter that the function uses and frees by itself.
#include <cstdio>

__global__ void number(int *out) { out[threadIdx.x] = threadIdx.x; }

static void compute(int *host, int *scratch) {
    const bool own = scratch == nullptr;
    if (own) cudaMalloc(&scratch, 32 * sizeof(int));
    number<<<1, 32>>>(scratch);
    cudaMemcpy(host, scratch, 32 * sizeof(int), cudaMemcpyDeviceToHost);
    if (own) cudaFree(scratch);
}

int main() {
    int out[32] = {};
    compute(out, nullptr);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
