// An atomic load beside plain reads of the same word: nothing writes it.
#include <cstdio>
#include <cuda/atomic>

__global__ void offset(int *base, int *out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (threadIdx.x == 0)
        out[i] = cuda::atomic_ref<int, cuda::thread_scope_device>(*base).load(cuda::memory_order_relaxed) + i;
    else
        out[i] = *base + i;
}

int main() {
    const int n = 512;
    int base[1] = {40}, out[n] = {}, *d_base, *d_out;
    cudaMalloc(&d_base, sizeof(base));
    cudaMemcpy(d_base, base, sizeof(base), cudaMemcpyHostToDevice);
    cudaMalloc(&d_out, sizeof(out));
    offset<<<n / 128, 128>>>(d_base, d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    cudaFree(d_base);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += out[i] != 40 + i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
