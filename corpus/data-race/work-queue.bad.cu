// shows: racecheck
// Thread 0 fetches the block's next item while other threads have yet to read the present one.
#include <cstdio>

constexpr int threads = 128;

__global__ void drain(int *cursor, int *out, int items) {
    __shared__ int next;
    if (threadIdx.x == 0) next = atomicAdd(cursor, 1);
    __syncthreads();
    while (next < items) {
        int item = next;
        out[item * threads + threadIdx.x] = item + 1;
        if (threadIdx.x == 0) next = atomicAdd(cursor, 1); // expect: data-race
        __syncthreads();
    }
}

int main() {
    const int items = 20, n = items * threads;
    int out[n] = {}, cursor[1] = {}, *d_out, *d_cursor;
    cudaMalloc(&d_out, sizeof(out));
    cudaMemset(d_out, 0, sizeof(out));
    cudaMalloc(&d_cursor, sizeof(cursor));
    cudaMemset(d_cursor, 0, sizeof(cursor));
    drain<<<2, threads>>>(d_cursor, d_out, items);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_cursor);
    cudaFree(d_out);
    int wrong = 0;
    for (int i = 0; i < n; ++i) wrong += out[i] != i / threads + 1;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
