// One element's size for an array that is read whole: a seed for its first element, and a copy per element.
#include <cstdio>

__global__ void squares(int *out) { out[threadIdx.x] = (threadIdx.x + 1) * (threadIdx.x + 1); }

int main() {
    const int n = 4;
    int chain[n], reversed[n], *d_squares;
    cudaMalloc(&d_squares, n * sizeof(int));
    squares<<<1, n>>>(d_squares);
    cudaMemcpy(chain, d_squares, sizeof(int), cudaMemcpyDeviceToHost);
    for (int i = 1; i < n; ++i) chain[i] = chain[i - 1] + 2 * i + 1;
    for (int i = 0; i < n; ++i) cudaMemcpy(&reversed[i], &d_squares[n - 1 - i], sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(d_squares);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += chain[i] != reversed[n - 1 - i];
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
