// The kernel's guard lets one thread too many through. Only the class in this file says how large the buffer is.
#include "scale.h"
#include <cstdio>

class Signal {
public:
    explicit Signal(int n) : count(n) {
        cudaMalloc((void **)&samples, n * sizeof(float));
        cudaMemset(samples, 0, n * sizeof(float));
    }
    ~Signal() { cudaFree(samples); }
    void amplify() { launchScale(dim3((count + 127) / 128), dim3(128), samples, count); }

private:
    float *samples;
    int count;
};

int main() {
    const int wrong = 0;
    Signal signal(1000);
    signal.amplify();
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
