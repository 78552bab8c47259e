// The utility header of the old SDK, and fields that cudaDeviceProp no longer has.
#include <cstdio>

int main() {
    cudaDeviceProp properties;
    cudaGetDeviceProperties(&properties, 0);
    int kilohertz = 0;
    cudaDeviceGetAttribute(&kilohertz, cudaDevAttrClockRate, 0);
    int overlaps = properties.asyncEngineCount > 0;
    printf("%s: %d kHz, overlaps copies: %d\n", properties.name, kilohertz, overlaps);
    int wrong = kilohertz <= 0;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
