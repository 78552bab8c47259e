// shows: wrong-result
// Shuffling down leaves the total in lane 0 alone, and every lane uses what it holds.
#include <cstdio>

__device__ int warpSum(int value) {
    for (int step = 16; step > 0; step /= 2) value += __shfl_down_sync(0xffffffff, value, step);
    return value;
}

__global__ void sumOfOthers(int *values) {
    int own = values[threadIdx.x];
    values[threadIdx.x] = warpSum(own) - own; // expect: warp-misuse
}

int main() {
    int values[32], *d_values;
    for (int i = 0; i < 32; ++i) values[i] = i;
    cudaMalloc(&d_values, sizeof(values));
    cudaMemcpy(d_values, values, sizeof(values), cudaMemcpyHostToDevice);
    sumOfOthers<<<1, 32>>>(d_values);
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += values[i] != 496 - i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
