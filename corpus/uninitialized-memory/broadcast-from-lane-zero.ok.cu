// Only lane 0 sets the variable, and a shuffle gives its value to the other lanes.
#include <cstdio>

__global__ void drawNumbers(int *counters, int *numbers) {
    int lane = threadIdx.x % 32, first;
    if (lane == 0) first = atomicAdd(&counters[threadIdx.x / 32], 32);
    first = __shfl_sync(~0u, first, 0);
    numbers[threadIdx.x] = first + lane;
}

int main() {
    const int n = 128;
    int counters[n / 32] = {500, 532, 564, 596}, numbers[n] = {}, *d_counters, *d_numbers;
    cudaMalloc(&d_counters, sizeof(counters));
    cudaMemcpy(d_counters, counters, sizeof(counters), cudaMemcpyHostToDevice);
    cudaMalloc(&d_numbers, sizeof(numbers));
    drawNumbers<<<1, n>>>(d_counters, d_numbers);
    cudaMemcpy(numbers, d_numbers, sizeof(numbers), cudaMemcpyDeviceToHost);
    cudaFree(d_numbers);
    cudaFree(d_counters);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += numbers[i] != 500 + i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
