// The size of an array reference, a pointee, a row and a container's element.
#include <cstdio>
#include <vector>

template <typename T, int N> void fetch(T (&host)[N], const T *device) {
    cudaMemcpy(host, device, sizeof(host), cudaMemcpyDeviceToHost);
}

__global__ void twice(double (*rows)[8]) { rows[threadIdx.y][threadIdx.x] *= 2; }

int main() {
    std::vector<double> start(32, 1.5);
    double result[4][8] = {}, (*d_rows)[8];
    cudaMalloc(&d_rows, 4 * sizeof *d_rows);
    cudaMemcpy(d_rows, start.data(), start.size() * sizeof(start[0]), cudaMemcpyHostToDevice);
    twice<<<1, dim3(8, 4)>>>(d_rows);
    fetch(result, d_rows);
    cudaFree(d_rows);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += result[i / 8][i % 8] != 3;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
