#include <cstdio>

__global__ void show(float x) { printf("%d", x); }
