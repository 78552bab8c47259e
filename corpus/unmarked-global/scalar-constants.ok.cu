// Scalar constants on the host, whose values device code may use.
#include <cstdio>

const int count = 32;
static const float gain = 0.5f;
constexpr double origin = 2;
enum { Step = 4 };

struct Limits {
    static const int low = 1;
    static constexpr int high = count * 2;
};

__global__ void fill(float *out) {
    int i = threadIdx.x;
    if (i < count) out[i] = origin + gain * Step * i + (Limits::high - Limits::low);
}

int main() {
    float out[count] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    fill<<<1, count>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < count; ++i) wrong += out[i] != 65 + 2 * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
