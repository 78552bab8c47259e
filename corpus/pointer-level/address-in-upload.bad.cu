// shows: wrong-result
// The address of a device pointer as the destination of a copy.
#include <cstdio>

__global__ void twice(int *values) { values[threadIdx.x] *= 2; }

int main() {
    int values[32], *d_values;
    for (int i = 0; i < 32; ++i) values[i] = i + 1;
    cudaMalloc(&d_values, sizeof(values));
    cudaMemcpy(&d_values, values, sizeof(values), cudaMemcpyHostToDevice); // expect: pointer-level
    twice<<<1, 32>>>(d_values);
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += values[i] != 2 * i + 2;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
