#include "analysis/queries/costs/frequency.h"

#include <llvm/Support/MathExtras.h>

namespace cudalint {
namespace {

constexpr int64_t hotIterations = 100;
/// A GPU does this many operations in about the time that a launch takes anyway.
constexpr double manyOperations = 1 << 16;

} // namespace

std::optional<int64_t> repeatsOf(const Event &onHost) {
    Int repeats = 1;
    for (const LoopNest *loop = onHost.loop; loop; loop = loop->outer) {
        if (!loop->trips || loop->trips->op != Op::Constant) return std::nullopt;
        repeats = std::min<Int>(repeats * loop->trips->value, INT32_MAX);
    }
    return static_cast<int64_t>(repeats);
}

bool isInHotLoop(const Event &onHost) {
    Int most = 1;
    for (const LoopNest *loop = onHost.loop; loop && most < hotIterations; loop = loop->outer)
        most *= loop->trips ? std::min<Int>(loop->trips->range.high, hotIterations) : hotIterations;
    return most >= hotIterations;
}

std::optional<int64_t> countOf(const std::array<Value, 3> &shape) {
    Int count = 1;
    for (const Value &extent : shape) {
        if (extent.term->op != Op::Constant) return std::nullopt;
        count = std::min<Int>(count * extent.term->value, INT64_MAX);
    }
    return static_cast<int64_t>(count);
}

bool isPaidOften(const KernelRun &kernel, double timesPerThread) {
    const std::optional<int64_t> blocks = countOf(kernel.launch.grid);
    const std::optional<int64_t> repeats = repeatsOf(kernel.event);
    return !blocks || !repeats ||
           timesPerThread * static_cast<double>(*blocks) * static_cast<double>(*repeats) *
                   static_cast<double>(countOf(kernel.launch.block).value_or(1024)) >=
               manyOperations;
}

} // namespace cudalint
