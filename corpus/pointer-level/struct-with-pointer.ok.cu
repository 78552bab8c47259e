// The address of a struct that starts with a device pointer, and of that field in its device copy.
#include <cstdio>

struct Span {
    int *data;
    int count;
};

__global__ void fill(const Span *span) { span->data[threadIdx.x] = span->count + threadIdx.x; }

int main() {
    int out[32] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    Span span = {d_out, 16}, *d_span;
    cudaMalloc(&d_span, sizeof(Span));
    cudaMemcpy(d_span, &span, sizeof(span), cudaMemcpyHostToDevice);
    fill<<<1, 16>>>(d_span);
    int *d_rest = d_out + 16;
    cudaMemcpy(&d_span->data, &d_rest, sizeof(int *), cudaMemcpyHostToDevice);
    fill<<<1, 16>>>(d_span);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    cudaFree(d_span);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != 16 + i % 16;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
