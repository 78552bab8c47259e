// shows: wrong-result
// An allocation into a pointer that is passed by value, in a helper that is declared twice.
#include <cstdio>

static void upload(double *device, const double *host, int n);

__global__ void shift(double *stamps, double origin) { stamps[threadIdx.x] -= origin; }

int main() {
    double stamps[32], *d_stamps = nullptr;
    for (int i = 0; i < 32; ++i) stamps[i] = 100 + i;
    upload(d_stamps, stamps, 32);
    shift<<<1, 32>>>(d_stamps, 100);
    cudaMemcpy(stamps, d_stamps, sizeof(stamps), cudaMemcpyDeviceToHost);
    cudaFree(d_stamps);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += stamps[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}

static void upload(double *device, const double *host, int n) {
    cudaMalloc((void **)&device, n * sizeof(double)); // expect: pointer-level
    cudaMemcpy(device, host, n * sizeof(double), cudaMemcpyHostToDevice);
}
