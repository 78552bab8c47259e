#include "corpus/symptom.h"

#include <algorithm>
#include <array>

namespace gpu_verify {
namespace {

// In the order of the enumerators.
constexpr std::array<std::string_view, 12> names{"compile-error",  "link-error", "wrong-result", "crash",
                                                 "missing-output", "memcheck",   "leakcheck",    "racecheck",
                                                 "initcheck",      "synccheck",  "same-output",  "slower"};

} // namespace

std::string nameOf(Symptom symptom) { return std::string(names.at(static_cast<std::size_t>(symptom))); }

std::optional<Symptom> symptomNamed(std::string_view name) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) return std::nullopt;
    return static_cast<Symptom>(found - names.begin());
}

bool isSanitizerTool(Symptom symptom) { return symptom >= Symptom::Memcheck && symptom <= Symptom::Synccheck; }

} // namespace gpu_verify
