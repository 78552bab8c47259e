// shows: crash
// cudaMalloc stores its result on the host, and is told to store it in a struct that lies on the device.
#include <cstdio>

struct List { int *items; };

__global__ void fill(List *list) { list->items[threadIdx.x] = 7; }

int main() {
    List *d_list;
    cudaMalloc(&d_list, sizeof(List));
    cudaMalloc(&d_list->items, 32 * sizeof(int)); // expect: wrong-memory-space
    fill<<<1, 32>>>(d_list);
    List list;
    cudaMemcpy(&list, d_list, sizeof(List), cudaMemcpyDeviceToHost);
    int last = 0;
    cudaMemcpy(&last, list.items + 31, sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(list.items);
    cudaFree(d_list);
    const int wrong = last != 7;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
