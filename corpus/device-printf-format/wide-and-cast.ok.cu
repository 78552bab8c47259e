// Wide integers with a conversion as wide, from a macro too, or with a cast.
#include <cinttypes>
#include <cstdio>

#include "capture.h"

__global__ void report(int64_t total, size_t bytes) {
    printf("%lld %" PRId64 "\n", total, total);
    printf("%llu %lu %d\n", bytes, bytes, (int)bytes);
}

int main() {
    return !prints("5000000000 5000000000\n64 64 64\n", [] { report<<<1, 1>>>(5000000000, 64); });
}
