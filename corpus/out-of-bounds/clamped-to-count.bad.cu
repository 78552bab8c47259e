// shows: memcheck
// A loaded index is clamped to the number of elements, which is one more than the last index.
#include <cstdio>

constexpr int levels = 100;

__global__ void lookUp(const int *table, int *values) {
    int level = min(values[threadIdx.x], levels);
    values[threadIdx.x] = table[level]; // expect: out-of-bounds
}

int main() {
    const int n = 256;
    int table[levels], values[n], *d_table, *d_values;
    for (int i = 0; i < levels; ++i) table[i] = 3 * i;
    for (int i = 0; i < n; ++i) values[i] = i;
    cudaMalloc(&d_table, sizeof(table));
    cudaMemcpy(d_table, table, sizeof(table), cudaMemcpyHostToDevice);
    cudaMalloc(&d_values, sizeof(values));
    cudaMemcpy(d_values, values, sizeof(values), cudaMemcpyHostToDevice);
    lookUp<<<1, n>>>(d_table, d_values);
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    cudaFree(d_table);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != 3 * (i < levels ? i : levels - 1);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
