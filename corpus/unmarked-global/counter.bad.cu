// shows: compile-error
// A variable on the host that only device code uses, first through a macro in a helper.
#include <cstdio>

#define BUMP(counter) atomicAdd(&(counter), 1)

static int visits = 0;

__device__ void visit() { BUMP(visits); } // expect: unmarked-global

__global__ void walk() { visit(); }
__global__ void report(int *out) { *out = visits; }

int main() {
    int out[1] = {}, *d_out;
    cudaMalloc(&d_out, sizeof(out));
    walk<<<2, 32>>>();
    report<<<1, 1>>>(d_out);
    cudaMemcpy(out, d_out, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(d_out);
    int wrong = out[0] != 64;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
