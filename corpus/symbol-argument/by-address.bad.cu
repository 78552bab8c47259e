// shows: wrong-result
// The address of a symbol is given where the symbol itself belongs.
#include <cstdio>

__device__ int visits = 0;

__global__ void visit() { atomicAdd(&visits, 1); }

int main() {
    int count = 0;
    visit<<<2, 32>>>();
    cudaMemcpyFromSymbol(&count, &visits, sizeof(count)); // expect: symbol-argument
    int wrong = count != 64;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
