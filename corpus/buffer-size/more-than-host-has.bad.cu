// shows: wrong-result
// An upload of more bytes than the host array has.
#include <cstdio>

__global__ void fill(int *out, int value) { out[threadIdx.x] = value; }

int main() {
    const int n = 16, given = 6, padding = 7777;
    int taps[given] = {1, 2, 3, 4, 5, 6};
    int padded[n] = {}, *d_padded;
    cudaMalloc(&d_padded, sizeof(padded));
    fill<<<1, n>>>(d_padded, padding);
    cudaMemcpy(d_padded, taps, n * sizeof(int), cudaMemcpyHostToDevice); // expect: buffer-size
    cudaMemcpy(padded, d_padded, sizeof(padded), cudaMemcpyDeviceToHost);
    cudaFree(d_padded);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += padded[i] != (i < given ? i + 1 : padding);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
