// shows: initcheck
// Atomic additions go to a total that was never cleared.
#include <cstdio>

__global__ void sumIndices(int *total) { atomicAdd(total, (int)threadIdx.x); }

template <typename T> struct Scalar {
    T *device;
    Scalar() { cudaMalloc(&device, sizeof(T)); }
    ~Scalar() { cudaFree(device); }
    T get() const {
        T value = 0;
        cudaMemcpy(&value, device, sizeof(T), cudaMemcpyDeviceToHost);
        return value;
    }
};

int main() {
    Scalar<int> total;
    sumIndices<<<1, 64>>>(total.device); // expect: uninitialized-memory
    int wrong = total.get() != 2016;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
