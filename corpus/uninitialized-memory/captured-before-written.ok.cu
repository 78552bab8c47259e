// A captured launch does not run until its graph does, and by then the counter is set.
#include <cstdio>

__global__ void advance(int *counter) { ++*counter; }

int main() {
    int *d_counter, counter = 0;
    cudaMalloc(&d_counter, sizeof(int));
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    cudaGraph_t graph;
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    advance<<<1, 1, 0, stream>>>(d_counter);
    cudaStreamEndCapture(stream, &graph);
    cudaGraphExec_t instance;
    cudaGraphInstantiate(&instance, graph, 0);
    cudaMemset(d_counter, 0, sizeof(int));
    cudaGraphLaunch(instance, stream);
    cudaMemcpy(&counter, d_counter, sizeof(int), cudaMemcpyDeviceToHost);
    cudaGraphExecDestroy(instance);
    cudaGraphDestroy(graph);
    cudaStreamDestroy(stream);
    cudaFree(d_counter);
    const int wrong = counter != 1;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
