// Flags, a literal percent sign, joined literals, and a conversion that a template picks by type.
#include <cstdio>
#include <type_traits>

#include "capture.h"

#define LOG(format, ...) printf("[%s] " format "\n", "gpu", __VA_ARGS__)

template <typename T> __device__ void show(T v) {
    if constexpr (std::is_integral_v<T>) LOG("%03d%%done", v);
    else LOG("%+6.2f", v);
}

__global__ void report() {
    show(42);
    show(1.5f);
}

int main() {
    return !prints("[gpu] 042%done\n[gpu]  +1.50\n", [] { report<<<1, 1>>>(); });
}
