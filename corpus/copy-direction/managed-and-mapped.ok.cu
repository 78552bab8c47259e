// Managed and mapped memory on either side of a copy, and the kind that is inferred.
#include <cstdio>

int main() {
    const int n = 16;
    int values[n], out[n], *managed, *pinned, *mapped, *d_values;
    for (int i = 0; i < n; ++i) values[i] = i;
    cudaMallocManaged(&managed, sizeof(values));
    cudaHostAlloc(&pinned, sizeof(values), cudaHostAllocMapped);
    cudaHostGetDevicePointer(&mapped, pinned, 0);
    cudaMalloc(&d_values, sizeof(values));
    cudaMemcpy(managed, values, sizeof(values), cudaMemcpyHostToDevice);
    cudaMemcpy(d_values, managed, sizeof(values), cudaMemcpyHostToDevice);
    cudaMemcpy(mapped, d_values, sizeof(values), cudaMemcpyDeviceToDevice);
    cudaMemcpy(d_values, pinned, sizeof(values), cudaMemcpyDefault);
    cudaMemcpy(managed, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaMemcpy(out, managed, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    cudaFreeHost(pinned);
    cudaFree(managed);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += out[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
