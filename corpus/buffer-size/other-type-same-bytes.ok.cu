// The size of another type that gives the right bytes: components of a vector, or a type as wide.
#include <cstdio>

__global__ void fill(float4 *points, unsigned *ids) {
    float v = threadIdx.x;
    points[threadIdx.x] = make_float4(v, v, v, v);
    ids[threadIdx.x] = threadIdx.x;
}

int main() {
    const int n = 32;
    float flat[4 * n] = {};
    float4 *d_points;
    unsigned ids[n] = {}, *d_ids;
    cudaMalloc(&d_points, 4 * n * sizeof(float));
    cudaMalloc(&d_ids, n * sizeof(int));
    fill<<<1, n>>>(d_points, d_ids);
    cudaMemcpy(flat, d_points, n * sizeof(float4), cudaMemcpyDeviceToHost);
    cudaMemcpy(ids, d_ids, n * sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(d_points);
    cudaFree(d_ids);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += flat[4 * i + 3] != i || (int)ids[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
