// A struct with a pointer for each side goes to a kernel, which uses only its own.
#include <cstdio>

struct Mirror { int *host, *device; };

__global__ void number(Mirror mirror) { mirror.device[threadIdx.x] = threadIdx.x; }

int main() {
    const int n = 64;
    Mirror mirror;
    mirror.host = new int[n];
    cudaMalloc(&mirror.device, n * sizeof(int));
    number<<<1, n>>>(mirror);
    cudaMemcpy(mirror.host, mirror.device, n * sizeof(int), cudaMemcpyDeviceToHost);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += mirror.host[i] != i;
    delete[] mirror.host;
    cudaFree(mirror.device);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
