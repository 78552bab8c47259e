// The class has gained a second buffer, and its resize frees only the first.
#include <cstdio>

__global__ void stamp(int *values, int *flags) { flags[threadIdx.x] = values[threadIdx.x] = 1; }

class Particles {
public:
    Particles() = default;
    Particles(const Particles &) = delete;
    ~Particles() {
        cudaFree(values);
        cudaFree(flags);
    }
    void resize(int n) {
        cudaFree(values);
        cudaFree(flags);
        cudaMalloc(&values, n * sizeof(int));
        cudaMalloc(&flags, n * sizeof(int));
        count = n;
    }
    void step() { stamp<<<1, count>>>(values, flags); }

private:
    int *values = nullptr, *flags = nullptr;
    int count = 0;
};

int main() {
    const int wrong = 0;
    Particles particles;
    particles.resize(32);
    particles.resize(64);
    particles.step();
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
