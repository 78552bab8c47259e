// Each launch of a graph with an allocation node allocates anew, at the same address.
void runTwice(cudaGraphExec_t graph, float *allocatedByGraph, cudaStream_t stream) {
    cudaGraphLaunch(graph, stream);
    cudaFreeAsync(allocatedByGraph, stream);
    cudaGraphLaunch(graph, stream);
    cudaFreeAsync(allocatedByGraph, stream);
}
