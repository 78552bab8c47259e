// Absent headers that are tested for first, or belong to another configuration.
#include <cstdio>
#ifdef _WIN32
#include <conio.h>
#endif
#ifdef USE_TUNING_TABLE
#include "absent_tuning_table.h"
#elif __has_include("absent_local_tuning.h")
#include "absent_local_tuning.h"
#else
constexpr int tunedGain = 3;
#endif

__global__ void scale(int *out) { out[threadIdx.x] = tunedGain * threadIdx.x; }

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    scale<<<1, 32>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != 3 * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
