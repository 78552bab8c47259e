// The PTX only converts an address. `shared.` is no `red.`, and a register named `bar` is no barrier.
#include <cstdio>

constexpr int n = 256;

__global__ void reverse(int *values, unsigned *addresses) {
    __shared__ int tile[n], spare;
    int t = threadIdx.x;
    unsigned address;
    tile[t] = values[t];
    asm volatile("{ .reg .u64 bar; cvta.to.shared.u64 bar, %1; cvt.u32.u64 %0, bar; }" : "=r"(address) : "l"(&spare));
    __syncthreads();
    values[t] = tile[n - 1 - t];
    addresses[t] = address;
}

int main() {
    int values[n], *d_values;
    unsigned *d_addresses;
    for (int i = 0; i < n; ++i) values[i] = i;
    cudaMalloc(&d_values, sizeof(values));
    cudaMalloc(&d_addresses, n * sizeof(unsigned));
    cudaMemcpy(d_values, values, sizeof(values), cudaMemcpyHostToDevice);
    reverse<<<1, n>>>(d_values, d_addresses);
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    cudaFree(d_addresses);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != n - 1 - i;
    cudaError_t status = cudaGetLastError();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
