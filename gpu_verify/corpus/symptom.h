#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gpu_verify {

/// How a fault shows: the value of a `// shows:` mark.
enum class Symptom {
    CompileError,
    LinkError,
    WrongResult,
    Crash,
    MissingOutput,
    Memcheck,
    Leakcheck,
    Racecheck,
    Initcheck,
    Synccheck,
    SameOutput,
    Slower,
};

std::string nameOf(Symptom symptom);
std::optional<Symptom> symptomNamed(std::string_view name);
bool isSanitizerTool(Symptom symptom);

} // namespace gpu_verify
