// Typographic characters in comments.
#include <cstdio>

// The kernel’s “index” runs 0–31 — never −1.
__global__ void number(int *out) {
    /* 每个线程写一个元素，（没有越界）；
       no break, zero​width */
    out[threadIdx.x] = threadIdx.x; // ‘one each’
}

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    number<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
