// shows: wrong-result
// The address of a vector in place of that of its elements.
#include <cstdio>
#include <vector>

__global__ void twice(float *values) { values[threadIdx.x] *= 2; }

int main() {
    std::vector<float> start(16, 1.5f);
    float values[16] = {}, *d_values;
    cudaMalloc(&d_values, sizeof(values));
    cudaMemcpy(d_values, &start, start.size() * sizeof(float), cudaMemcpyHostToDevice); // expect: pointer-level
    twice<<<1, 16>>>(d_values);
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < 16; ++i) wrong += values[i] != 3;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
