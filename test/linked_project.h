#pragma once

#include <string>

/// A fault that takes two files to see: `k.cu` overruns its buffer only for the sizes in `main.cpp`.
namespace cudalint::test::linked {

inline const std::string header = "void launch(float *p, int n);\nfloat *make(int n);\n";
/// The finding is an `out-of-bounds` in line 2.
inline const std::string kernels = R"(#include "k.h"
__global__ void fill(float *p) { p[threadIdx.x] = 0; }
void launch(float *p, int n) { fill<<<1, n>>>(p); cudaFree(p); }
float *make(int n) { float *p; cudaMalloc(&p, n * sizeof(float)); return p; }
)";
/// More than 8 threads overrun.
inline std::string caller(const std::string &threads) {
    return "#include \"k.h\"\nint main() { launch(make(8), " + threads + "); }\n";
}

} // namespace cudalint::test::linked
