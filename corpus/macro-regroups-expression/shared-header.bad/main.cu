// shows: wrong-result
// A sum without parentheses in a header's macro, which two files multiply. It is one fault.
#include "layout.cuh"

#include <cstdio>

int main() {
    int image[HEIGHT][PITCH] = {}, *d_image;
    cudaMalloc(&d_image, sizeof(image));
    cudaMemset(d_image, 0, sizeof(image));
    fillRows(d_image);
    cudaMemcpy(image, d_image, HEIGHT * PITCH * sizeof(int), cudaMemcpyDeviceToHost);
    cudaFree(d_image);
    int wrong = 0;
    for (int y = 0; y < HEIGHT; ++y)
        for (int x = 0; x < WIDTH; ++x) wrong += image[y][x] != y + 1;
    cudaError_t status = cudaGetLastError();
    if (status == cudaSuccess) status = cudaDeviceSynchronize();
    printf("%d wrong, %s\n", wrong, cudaGetErrorString(status));
    return wrong != 0 || status != cudaSuccess;
}
