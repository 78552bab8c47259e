// The events were made for ordering streams, and are then asked for the time between them.
#include <cstdio>

__global__ void idle() {}

int main() {
    cudaEvent_t start, stop;
    cudaEventCreateWithFlags(&start, cudaEventDefault);
    cudaEventCreateWithFlags(&stop, cudaEventDefault);
    cudaEventRecord(start);
    idle<<<1, 1>>>();
    cudaEventRecord(stop);
    cudaEventSynchronize(stop);
    float milliseconds = -1;
    cudaEventElapsedTime(&milliseconds, start, stop);
    cudaEventDestroy(start);
    cudaEventDestroy(stop);
    const int wrong = milliseconds < 0;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
