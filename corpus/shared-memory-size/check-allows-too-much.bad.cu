// shows: wrong-result
// The size is tested against 64 KB, and a kernel whose limit was not raised gets 48 KB.
#include <cstdio>
#include <cstdlib>

__global__ void sample(int *out, int count) {
    extern __shared__ int table[];
    for (int i = threadIdx.x; i < count; i += blockDim.x) table[i] = i;
    __syncthreads();
    out[threadIdx.x] = table[count - 1 - threadIdx.x % count];
}

int main(int argc, char **argv) {
    const int n = 256;
    int count = argc > 1 ? atoi(argv[1]) : 15000;
    size_t bytes = count * sizeof(int);
    if (bytes > 64 * 1024) {
        printf("the table does not fit into shared memory\n");
        return 2;
    }
    int values[n] = {}, *d_values;
    cudaMalloc(&d_values, sizeof(values));
    sample<<<1, n, bytes>>>(d_values, count); // expect: shared-memory-size
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != count - 1 - i % count;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
