// The tile covers both later parts of dynamic shared memory, and is done with before they are filled.
#include <cstdio>

__global__ void reverseAndAddHalves(int *values, int n) {
    extern __shared__ int storage[];
    int t = threadIdx.x, half = n / 2;
    int *tile = storage, *lower = storage, *upper = storage + half;
    tile[t] = values[t];
    __syncthreads();
    int mirrored = tile[n - 1 - t];
    __syncthreads();
    if (t < half)
        lower[t] = mirrored;
    else
        upper[t - half] = mirrored;
    __syncthreads();
    values[t] = lower[t % half] + upper[t % half];
}

int main() {
    const int n = 128;
    int values[n], *d_values;
    for (int i = 0; i < n; ++i) values[i] = i;
    cudaMalloc(&d_values, sizeof(values));
    cudaMemcpy(d_values, values, sizeof(values), cudaMemcpyHostToDevice);
    reverseAndAddHalves<<<1, n, n * sizeof(int)>>>(d_values, n);
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != 2 * (n - 1 - i % (n / 2)) - n / 2;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
