// A long long, a long and a size_t, each printed as an int.
#include <cstdio>

#include "capture.h"

__global__ void report(long long total, long offset, size_t bytes) {
    printf("total %lld\n", total);
    printf("offset %ld\n", offset);
    printf("bytes %lu\n", bytes);
}

int main() {
    const char *expected = "total 5000000000\noffset -6000000000\nbytes 7000000000\n";
    return !prints(expected, [] { report<<<1, 1>>>(5000000000, -6000000000, 7000000000); });
}
