#pragma once

#include <chrono>

namespace gpu_verify {

constexpr std::chrono::minutes buildLimit{5};

/// Programs take turns on the card, so more of them at once only use up its memory and their time limits.
constexpr int maxCasesOnGpu = 8;

} // namespace gpu_verify
