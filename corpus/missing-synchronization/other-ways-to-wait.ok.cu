// The host waits through an event, by polling, and by a blocking copy behind the work.
#include <cstdio>

__global__ void stamp(int *out, int value) { *out = value; }

int main() {
    int *pinned, *d_value, value = 0, wrong = 0;
    cudaStream_t stream;
    cudaEvent_t done;
    cudaStreamCreate(&stream);
    cudaEventCreate(&done);
    cudaMallocHost(&pinned, sizeof(int));
    cudaMalloc(&d_value, sizeof(int));
    auto enqueue = [&](int mark) {
        stamp<<<1, 1, 0, stream>>>(d_value, mark);
        cudaMemcpyAsync(pinned, d_value, sizeof(int), cudaMemcpyDeviceToHost, stream);
    };
    enqueue(1);
    cudaEventRecord(done, stream);
    cudaEventSynchronize(done);
    wrong += *pinned != 1;
    enqueue(2);
    while (cudaStreamQuery(stream) == cudaErrorNotReady) {}
    wrong += *pinned != 2;
    enqueue(3);
    cudaMemcpy(&value, d_value, sizeof(int), cudaMemcpyDeviceToHost);
    wrong += *pinned != value;
    cudaFree(d_value);
    cudaFreeHost(pinned);
    cudaEventDestroy(done);
    cudaStreamDestroy(stream);
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
