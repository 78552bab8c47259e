// shows: wrong-result
// Copies of more bytes than a symbol has, and than a device buffer has left after an offset.
#include <cstdio>

__constant__ int gains[4];

__global__ void amplify(int *out) { out[threadIdx.x] *= gains[threadIdx.x % 4]; }

int main() {
    const int n = 1024, half = n / 2;
    int twos[n];
    for (int i = 0; i < n; ++i) twos[i] = 2;
    int out[n] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    cudaMemcpyToSymbol(gains, twos, 8 * sizeof(int)); // expect: buffer-size
    cudaMemset(d_out, 0, sizeof(out));
    cudaMemcpy(d_out + half, twos, n * sizeof(int), cudaMemcpyHostToDevice); // expect: buffer-size
    amplify<<<1, n>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += out[i] != (i < half ? 0 : 4);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
