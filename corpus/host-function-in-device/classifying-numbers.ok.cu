// The standard library's tests for special values exist on the device too.
#include <cmath>

__global__ void clean(float *values) {
    const float value = values[threadIdx.x];
    if (std::isnan(value) || std::isinf(value) || !isfinite(value) || std::signbit(value)) values[threadIdx.x] = 0;
}
