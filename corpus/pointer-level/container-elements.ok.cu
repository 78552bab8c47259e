// The address of a vector's first element, and of a std::array, which holds its elements itself.
#include <array>
#include <cstdio>
#include <vector>

__global__ void twice(float *values) { values[threadIdx.x] *= 2; }

int main() {
    std::vector<float> start(16, 1.5f);
    std::array<float, 32> result = {};
    float *d_values;
    cudaMalloc(&d_values, sizeof(result));
    cudaMemcpy(d_values, &start[0], 16 * sizeof(float), cudaMemcpyHostToDevice);
    cudaMemcpy(d_values + 16, &start.front(), 16 * sizeof(float), cudaMemcpyHostToDevice);
    twice<<<1, 32>>>(d_values);
    cudaMemcpy(&result, d_values, sizeof(result), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += result[i] != 3;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
