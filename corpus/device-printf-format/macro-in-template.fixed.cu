// A double printed as an int, through a logging macro in a template.
#include <cstdio>

#include "capture.h"

#define LOG(...) printf(__VA_ARGS__)

template <typename T> __global__ void report(T sum, int count) {
    LOG("mean %f\n", sum / count);
}

int main() {
    return !prints("mean 1.250000\n", [] { report<<<1, 1>>>(5.0, 4); });
}
