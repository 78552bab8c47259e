// shows: racecheck
// Two threads store to one variable. They compute from the same numbers, but not the same value.
#include <cstdio>

constexpr int n = 64;

__global__ void spreadGreatest(float *values) {
    __shared__ float bound;
    float a = values[0], b = values[1];
    if (threadIdx.x == 0) bound = fminf(a, b);
    if (threadIdx.x == 32) bound = fmaxf(a, b); // expect: data-race
    __syncthreads();
    values[threadIdx.x] = bound;
}

int main() {
    float values[n] = {5, 3}, *d_values;
    cudaMalloc(&d_values, sizeof(values));
    cudaMemcpy(d_values, values, sizeof(values), cudaMemcpyHostToDevice);
    spreadGreatest<<<1, n>>>(d_values);
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != 5;
    cudaError_t status = cudaGetLastError();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
