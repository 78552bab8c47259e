// shows: racecheck
// The second call of a helper overwrites its buffer while slower threads still read the first call's values.
#include <cstdio>

constexpr int n = 128;

__device__ int blockSum(int value) {
    __shared__ int slots[n];
    slots[threadIdx.x] = value;
    __syncthreads();
    int sum = 0;
    for (int k = 0; k < n; ++k) sum += slots[k];
    return sum;
}

__global__ void spread(int *values) {
    int value = values[threadIdx.x];
    int sum = blockSum(value);
    int squares = blockSum(value * value); // expect: data-race
    values[threadIdx.x] = squares - sum;
}

int main() {
    int values[n], *d_values;
    for (int i = 0; i < n; ++i) values[i] = 3;
    cudaMalloc(&d_values, sizeof(values));
    cudaMemcpy(d_values, values, sizeof(values), cudaMemcpyHostToDevice);
    spread<<<1, n>>>(d_values);
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != 6 * n;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
