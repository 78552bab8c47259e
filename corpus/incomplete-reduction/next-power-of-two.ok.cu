// The steps are those of the next power of two, and a guard leaves out the partners that do not exist.
#include <cstdio>

__global__ void sum(const int *values, int *total) {
    __shared__ int partial[1024];
    int t = threadIdx.x, width = 1;
    partial[t] = values[t];
    __syncthreads();
    while (width < blockDim.x) width *= 2;
    for (int half = width / 2; half > 0; half /= 2) {
        if (t < half && t + half < blockDim.x) partial[t] += partial[t + half];
        __syncthreads();
    }
    if (t == 0) *total = partial[0];
}

int main() {
    const int n = 600;
    int values[n], total[1] = {}, *d_values, *d_total;
    for (int i = 0; i < n; ++i) values[i] = i + 1;
    cudaMalloc(&d_values, sizeof(values));
    cudaMemcpy(d_values, values, sizeof(values), cudaMemcpyHostToDevice);
    cudaMalloc(&d_total, sizeof(total));
    sum<<<1, n>>>(d_values, d_total);
    cudaMemcpy(total, d_total, sizeof(total), cudaMemcpyDeviceToHost);
    cudaFree(d_total);
    cudaFree(d_values);
    int wrong = total[0] != n * (n + 1) / 2;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
