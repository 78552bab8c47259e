__global__ void pick(int *out, int width) { out[threadIdx.y, threadIdx.x] = width; }
