#include <device_launch_parameters.h>

__global__ void clear(int *out) { out[threadIdx.x] = 0; }
