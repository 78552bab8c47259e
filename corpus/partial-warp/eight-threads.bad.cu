// shows: slower
constexpr int count = 1 << 20;

__global__ void mix(unsigned *values) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    unsigned x = values[i] + i;
    for (int step = 0; step < 300; ++step) x = x * 1664525 + (x >> 7);
    values[i] = x | 1;
}

int main() {
    unsigned *d_values;
    cudaMalloc(&d_values, count * sizeof(unsigned));
    cudaMemset(d_values, 0, count * sizeof(unsigned));
    for (int round = 0; round < 40; ++round) mix<<<count / 8, 8>>>(d_values); // expect: partial-warp
    unsigned result = 0;
    cudaMemcpy(&result, d_values + 5, sizeof result, cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    return result % 2 != 1;
}
