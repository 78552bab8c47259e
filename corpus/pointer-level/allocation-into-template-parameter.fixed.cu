// An allocation into a by-value parameter of a template, meant for the caller's member.
#include <cstdio>

struct Job {
    int *results = nullptr;
};

template <typename T> void reserve(T *&buffer, int count) {
    cudaMalloc(&buffer, count * sizeof(T));
}

__global__ void number(int *out) { out[threadIdx.x] = threadIdx.x; }

int main() {
    int out[32] = {};
    Job job;
    reserve(job.results, 32);
    number<<<1, 32>>>(job.results);
    cudaMemcpy(out, job.results, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(job.results);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
