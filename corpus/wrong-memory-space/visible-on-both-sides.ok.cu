// Pinned, registered and managed memory, used by a kernel and by the host.
#include <algorithm>
#include <cstdio>
#include <vector>

__global__ void twice(int *values) { values[threadIdx.x] *= 2; }

int main() {
    const int n = 32;
    std::vector<int> plain(n, 1);
    int *pinned, *managed, *registered;
    cudaMallocHost(&pinned, n * sizeof(int));
    cudaMallocManaged(&managed, n * sizeof(int));
    cudaHostRegister(plain.data(), n * sizeof(int), cudaHostRegisterMapped);
    cudaHostGetDevicePointer(&registered, plain.data(), 0);
    std::fill(pinned, pinned + n, 2);
    std::fill(managed, managed + n, 3);
    for (int *values : {pinned, managed, registered}) twice<<<1, n>>>(values);
    cudaDeviceSynchronize();
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += plain[i] + pinned[i] + managed[i] != 12;
    cudaHostUnregister(plain.data());
    cudaFree(managed);
    cudaFreeHost(pinned);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
