#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cudalint {

// All leave out comments and literals, and take every branch of a conditional.

/// The names between the quotes or angle brackets of the `#include` lines.
std::vector<std::string> scanIncludes(std::string_view source);

/// Whether there is a launch, `threadIdx`, `blockIdx` or `__global__`.
bool scanForDeviceCode(std::string_view source);

/// Whether `int main(` is there.
bool scanForMain(std::string_view source);

/// `NAME` for each `NAME(cudaSomething(...))`.
std::vector<std::string> scanWrappersOfCalls(std::string_view source);

} // namespace cudalint
