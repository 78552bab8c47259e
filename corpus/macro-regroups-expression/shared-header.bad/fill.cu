#include "layout.cuh"

__global__ void fill(int *image) { image[threadIdx.y * PITCH + threadIdx.x] = threadIdx.y + 1; }

void fillRows(int *d_image) { fill<<<1, dim3(WIDTH, HEIGHT)>>>(d_image); }
