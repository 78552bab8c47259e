#include "proof/speedup.h"

#include "proof/timer.h"
#include "system/process.h"

#include <algorithm>

namespace gpu_verify {
namespace {

constexpr int rounds = 3;
constexpr int leastRatioInPercent = 120;

/// Runs the program once, and lowers `best` to its time.
Verdict improveTime(std::chrono::microseconds &best, const Source &source, const std::filesystem::path &program,
                    std::chrono::seconds limit) {
    const ProcessResult run = runProcess({program.string()}, program.parent_path(), limit);
    if (!run.succeeded()) return Failure{source.name() + " " + run.describeEnding() + " under the timer", run.tail};
    const std::optional<std::chrono::microseconds> time = readTimerOutput(run.printedTail);
    if (!time) return Failure{source.name() + " gave no time: its main must return, and not call exit", run.tail};
    best = std::min(best, *time);
    return std::nullopt;
}

} // namespace

Speedup measureSpeedup(const Case &subject, const Binaries &binaries, std::chrono::seconds limit) {
    const Source &faulty = subject.fault->source;
    Timing best{std::chrono::microseconds::max(), std::chrono::microseconds::max()};
    // In turns, so that a change in the card's clock or the machine's load meets both programs.
    for (int round = 0; round < rounds; ++round) {
        Verdict failure = improveTime(best.before, faulty, binaries.timedFaulty(), limit);
        if (!failure) failure = improveTime(best.after, subject.correct, binaries.timedCorrect(), limit);
        if (failure) return {std::nullopt, failure};
    }
    if (best.ratioInPercent() >= leastRatioInPercent) return {best, std::nullopt};
    return {best,
            Failure{faulty.name() + " states slower, but the fixed program is not 1.2 times faster: " + best.describe(),
                    ""}};
}

} // namespace gpu_verify
