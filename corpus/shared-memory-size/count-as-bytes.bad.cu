// shows: memcheck
// The size of dynamic shared memory is a count of elements, in a template that casts a buffer of bytes.
#include <cstdio>

template <typename T> __global__ void reverse(T *out) {
    extern __shared__ __align__(16) unsigned char storage[];
    T *tile = reinterpret_cast<T *>(storage);
    tile[threadIdx.x] = threadIdx.x;
    __syncthreads();
    out[threadIdx.x] = tile[blockDim.x - 1 - threadIdx.x];
}

template <typename T> void countDown(T *out, int count) {
    reverse<<<1, count, count>>>(out); // expect: shared-memory-size
}

int main() {
    const int n = 512;
    double values[n] = {}, *d_values;
    cudaMalloc(&d_values, sizeof(values));
    countDown(d_values, n);
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != n - 1 - i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
