// Values whose bytes are all alike, and the usual bytes for a large number.
#include <cstdio>

static int firstOf(const int *device) {
    int value = 0;
    cudaMemcpy(&value, device, sizeof(int), cudaMemcpyDeviceToHost);
    return value;
}

int main() {
    const size_t bytes = 64 * sizeof(int);
    int *d_values, wrong = 0;
    cudaMalloc(&d_values, bytes);
    cudaMemset(d_values, -1, bytes);
    wrong += firstOf(d_values) != -1;
    cudaMemset(d_values, 0xFF, bytes);
    wrong += firstOf(d_values) != -1;
    cudaMemset(d_values, 0xFFFFFFFF, bytes);
    wrong += firstOf(d_values) != -1;
    cudaMemset(d_values, 0x3f3f3f3f, bytes);
    wrong += firstOf(d_values) != 0x3f3f3f3f;
    cudaMemset(d_values, 0x7f, bytes);
    wrong += firstOf(d_values) != 0x7f7f7f7f;
    cudaFree(d_values);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
