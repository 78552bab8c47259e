// shows: wrong-result
// Pinned memory and memory from malloc are given to cudaFree.
#include <cstdio>
#include <cstdlib>

int main() {
    const int n = 64;
    int *plain = (int *)malloc(n * sizeof(int)), *pinned, *d_values;
    for (int i = 0; i < n; ++i) plain[i] = i;
    cudaMallocHost(&pinned, n * sizeof(int));
    cudaMalloc(&d_values, n * sizeof(int));
    cudaMemcpy(d_values, plain, n * sizeof(int), cudaMemcpyHostToDevice);
    cudaMemcpy(pinned, d_values, n * sizeof(int), cudaMemcpyDeviceToHost);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += pinned[i] != i;
    cudaFree(d_values);
    cudaFree(pinned); // expect: invalid-free
    cudaFree(plain); // expect: invalid-free
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
