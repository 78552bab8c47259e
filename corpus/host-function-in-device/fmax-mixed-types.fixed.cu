// A call of fmax on a double and an int, which picks the host's template.
#include <cmath>
#include <cstdio>

__global__ void rectify(double *out) {
    double level = threadIdx.x - 10.0;
    out[threadIdx.x] = fmax(level, 0.0);
}

int main() {
    double out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    rectify<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != fmax(i - 10.0, 0);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
