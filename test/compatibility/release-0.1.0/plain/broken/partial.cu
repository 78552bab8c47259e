#include "nowhere.h"

__global__ void scale(Matrix matrix) { matrix.at(threadIdx.x) *= 2; }
