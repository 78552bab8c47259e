// shows: wrong-result
// A float is the value of a fill, which repeats one byte.
#include <cstdio>
#include <vector>

int main() {
    const int n = 64;
    std::vector<float> weights(n);
    float *d_weights;
    cudaMalloc(&d_weights, n * sizeof(float));
    cudaMemset(d_weights, 1.5f, n * sizeof(float)); // expect: memset-value
    cudaMemcpy(weights.data(), d_weights, n * sizeof(float), cudaMemcpyDeviceToHost);
    cudaFree(d_weights);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += weights[i] != 1.5f;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
