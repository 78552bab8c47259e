// shows: compile-error
// A static function with no qualifier, declared twice and launched twice.
#include <cstdio>

static void increment(int *values);

int main() {
    int values[32], *d_values;
    for (int i = 0; i < 32; ++i) values[i] = i;
    cudaMalloc(&d_values, sizeof(values));
    cudaMemcpy(d_values, values, sizeof(values), cudaMemcpyHostToDevice);
    increment<<<1, 32>>>(d_values);
    increment<<<1, 32>>>(d_values);
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += values[i] != i + 2;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}

static void increment(int *values) { // expect: unmarked-kernel
    values[threadIdx.x] += 1;
}
