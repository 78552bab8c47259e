// shows: wrong-result
// Thread 0 reserves numbers for the whole block, and keeps the first in a variable of which each thread has its own.
#include <cstdio>

__global__ void drawNumbers(int *counter, int *numbers) {
    int first;
    if (threadIdx.x == 0) first = atomicAdd(counter, (int)blockDim.x);
    __syncthreads();
    numbers[threadIdx.x] = first + threadIdx.x; // expect: uninitialized-memory
}

int main() {
    const int n = 256, start = 731000;
    int counter[1] = {start}, numbers[n] = {}, *d_counter, *d_numbers;
    cudaMalloc(&d_counter, sizeof(counter));
    cudaMemcpy(d_counter, counter, sizeof(counter), cudaMemcpyHostToDevice);
    cudaMalloc(&d_numbers, sizeof(numbers));
    drawNumbers<<<1, n>>>(d_counter, d_numbers);
    cudaMemcpy(numbers, d_numbers, sizeof(numbers), cudaMemcpyDeviceToHost);
    cudaFree(d_numbers);
    cudaFree(d_counter);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += numbers[i] != start + i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
