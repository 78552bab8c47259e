// shows: wrong-result
// A kernel reads through a field that was never set.
#include <cstdio>

struct Job { const int *in; int *out; };

__global__ void negate(Job job) { job.out[threadIdx.x] = -job.in[threadIdx.x]; }

int main() {
    const int n = 64;
    int values[n], *d_in, *d_out;
    for (int i = 0; i < n; ++i) values[i] = i;
    Job job;
    cudaMalloc(&d_in, sizeof(values));
    cudaMalloc(&d_out, sizeof(values));
    cudaMemcpy(d_in, values, sizeof(values), cudaMemcpyHostToDevice);
    job.out = d_out;
    negate<<<1, n>>>(job); // expect: invalid-pointer
    cudaMemcpy(values, d_out, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_in);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != -i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
