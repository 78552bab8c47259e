// A char pointer that holds the address of a pointer needs no & of its own.
#include <cstddef>
#include <cstdio>

struct Buffers {
    int *squares;
};

void reserveField(char *record, size_t offset, size_t bytes) {
    char *field = record + offset;
    cudaMalloc((void **)field, bytes);
}

__global__ void square(int *squares, int *copies) {
    copies[threadIdx.x] = squares[threadIdx.x] = threadIdx.x * threadIdx.x;
}

int main() {
    int out[32] = {}, *d_copies;
    char *where = reinterpret_cast<char *>(&d_copies);
    cudaMalloc((void **)where, sizeof(out));
    Buffers buffers;
    reserveField(reinterpret_cast<char *>(&buffers), offsetof(Buffers, squares), sizeof(out));
    square<<<1, 32>>>(buffers.squares, d_copies);
    cudaMemcpy(out, d_copies, sizeof(out), cudaMemcpyDeviceToHost);
    cudaFree(buffers.squares);
    cudaFree(d_copies);
    int wrong = 0;
    for (int i = 0; i < 32; ++i) wrong += out[i] != i * i;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
