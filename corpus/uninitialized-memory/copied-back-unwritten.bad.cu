// shows: initcheck
// The output is copied back although the kernel was told to write into its input.
#include <cstdio>

__global__ void negate(const int *in, int *out) { out[threadIdx.x] = -in[threadIdx.x]; }

int main() {
    const int n = 64;
    int values[n], *d_in, *d_out;
    for (int i = 0; i < n; ++i) values[i] = i;
    cudaMalloc(&d_in, sizeof(values));
    cudaMalloc(&d_out, sizeof(values));
    cudaMemcpy(d_in, values, sizeof(values), cudaMemcpyHostToDevice);
    negate<<<1, n>>>(d_in, d_in);
    cudaMemcpy(values, d_out, sizeof(values), cudaMemcpyDeviceToHost); // expect: uninitialized-memory
    cudaFree(d_in);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != -i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
