#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace gpu_verify {

/// The source of a `__wrap_main` that times a program's main, so that the corpus needs no timing code.
std::string timerSource();

/// The time in the standard output of a program that was linked with it. Empty if there is none.
std::optional<std::chrono::microseconds> readTimerOutput(std::string_view printed);

} // namespace gpu_verify
