// No two threads of a block share a phase, but threads of different blocks do.
#include <cstdio>
#include <vector>

__global__ void fold(const int *signal, int *phases, int n, int period) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) atomicAdd(&phases[i % period], signal[i]);
}

int main() {
    const int period = 512, n = 1000 * period;
    std::vector<int> signal(n, 1);
    int phases[period] = {}, *d_signal, *d_phases;
    cudaMalloc(&d_signal, n * sizeof(int));
    cudaMemcpy(d_signal, signal.data(), n * sizeof(int), cudaMemcpyHostToDevice);
    cudaMalloc(&d_phases, sizeof(phases));
    cudaMemset(d_phases, 0, sizeof(phases));
    fold<<<(n + 255) / 256, 256>>>(d_signal, d_phases, n, period);
    cudaMemcpy(phases, d_phases, sizeof(phases), cudaMemcpyDeviceToHost);
    cudaFree(d_phases);
    cudaFree(d_signal);
    int wrong = 0;
    for (int i = 0; i < period; ++i) wrong += phases[i] != n / period;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
