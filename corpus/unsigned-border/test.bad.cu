// shows: wrong-result
// The test should hold in the first thread, and never does.
#include <cstdio>

__global__ void leftNeighbours(const int *row, int *left) {
    unsigned from = threadIdx.x - 1 < 0 ? 0 : threadIdx.x - 1; // expect: unsigned-border
    left[threadIdx.x] = row[min(from, blockDim.x - 1)];
}

int main() {
    const int n = 64;
    int row[n], left[n] = {}, *d_row, *d_left;
    for (int i = 0; i < n; ++i) row[i] = i + 1;
    cudaMalloc(&d_row, sizeof(row));
    cudaMalloc(&d_left, sizeof(left));
    cudaMemcpy(d_row, row, sizeof(row), cudaMemcpyHostToDevice);
    leftNeighbours<<<1, n>>>(d_row, d_left);
    cudaMemcpy(left, d_left, sizeof(left), cudaMemcpyDeviceToHost);
    cudaFree(d_row);
    cudaFree(d_left);
    int wrong = left[0] != 1 || left[n - 1] != n - 1;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
