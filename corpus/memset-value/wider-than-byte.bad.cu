// shows: wrong-result
// INT_MAX is the value of a fill, which keeps its lowest byte and so writes -1.
#include <climits>
#include <cstdio>

__global__ void lowest(int *least) { atomicMin(least, (int)threadIdx.x + 5); }

int main() {
    int least = INT_MAX, *d_least;
    cudaMalloc(&d_least, sizeof(int));
    cudaMemset(d_least, INT_MAX, sizeof(int)); // expect: memset-value
    lowest<<<1, 64>>>(d_least);
    cudaMemcpy(&least, d_least, sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(d_least);
    int wrong = least != 5;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
