// The host writes the elements of a constant-memory array and, through a macro, a member of a device struct.
#include <cstdio>

#define SET(target, value) ((target) = (value))

struct Settings {
    int origin;
};

__constant__ int weights[4];
__device__ Settings settings;

__global__ void weigh(int *out) { out[threadIdx.x] = settings.origin + weights[threadIdx.x % 4]; }

int main() {
    int hostWeights[4];
    Settings hostSettings;
    for (int i = 0; i < 4; ++i) hostWeights[i] = i;
    SET(hostSettings.origin, 10);
    cudaMemcpyToSymbol(weights, hostWeights, sizeof(weights));
    cudaMemcpyToSymbol(settings, &hostSettings, sizeof(settings));
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    weigh<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != 10 + i % 4;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
