// Non-blocking streams are ordered through a third one, with an event that is recorded twice.
#include <cstdio>

__global__ void number(int *values) { values[threadIdx.x] = threadIdx.x; }
__global__ void twice(int *values) { values[threadIdx.x] *= 2; }

int main() {
    const int n = 64;
    int values[n], *d_values;
    cudaStream_t streams[3];
    cudaEvent_t baton;
    for (cudaStream_t &stream : streams) cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    cudaEventCreateWithFlags(&baton, cudaEventDisableTiming);
    auto handOver = [&](int from, int to) {
        cudaEventRecord(baton, streams[from]);
        cudaStreamWaitEvent(streams[to], baton, 0);
    };
    cudaMalloc(&d_values, sizeof(values));
    number<<<1, n, 0, streams[0]>>>(d_values);
    handOver(0, 1);
    handOver(1, 2);
    twice<<<1, n, 0, streams[2]>>>(d_values);
    cudaStreamSynchronize(streams[2]);
    cudaMemcpy(values, d_values, sizeof(values), cudaMemcpyDeviceToHost);
    cudaFree(d_values);
    cudaEventDestroy(baton);
    for (cudaStream_t stream : streams) cudaStreamDestroy(stream);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += values[i] != 2 * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
