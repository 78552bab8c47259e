// shows: compile-error
// The utility header of the old SDK, and fields that cudaDeviceProp no longer has.
#include <cstdio>
#include <cutil.h> // expect: removed-api

int main() {
    cudaDeviceProp properties;
    cudaGetDeviceProperties(&properties, 0);
    int kilohertz = properties.clockRate; // expect: removed-api
    int overlaps = properties.deviceOverlap; // expect: removed-api
    printf("%s: %d kHz, overlaps copies: %d\n", properties.name, kilohertz, overlaps);
    int wrong = kilohertz <= 0;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
