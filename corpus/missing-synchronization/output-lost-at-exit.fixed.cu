// The program ends before anything has flushed what its kernel prints.
#include <cstdio>

__global__ void rollCall() { printf("seat %u is here\n", threadIdx.x); }

int main() {
    const int seats = 4;
    printf("calling %d seats\n", seats);
    rollCall<<<1, seats>>>();
    cudaDeviceSynchronize();
    return cudaGetLastError() != cudaSuccess;
}
