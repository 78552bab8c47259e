// Names that suggest the other side, and one pointer that is on each side in turn.
#include <cstdio>

__global__ void twice(int *values) { values[threadIdx.x] *= 2; }

int main() {
    const int n = 64;
    int d_values[n], *h_values;
    for (int i = 0; i < n; ++i) d_values[i] = i;
    cudaMalloc(&h_values, sizeof(d_values));
    int *cursor = d_values;
    cudaMemcpy(h_values, cursor, sizeof(d_values), cudaMemcpyHostToDevice);
    cursor = h_values;
    twice<<<1, n>>>(cursor);
    cudaMemcpy(d_values, cursor, sizeof(d_values), cudaMemcpyDeviceToHost);
    cudaFree(h_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += d_values[i] != 2 * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
