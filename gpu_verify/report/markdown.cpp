#include "report/markdown.h"

#include "report/tally.h"

#include <algorithm>
#include <sstream>

namespace gpu_verify {
namespace {

void writeTimings(std::ostream &out, const Result &result) {
    if (std::ranges::none_of(result.cases, [](const CaseResult &entry) { return entry.timing.has_value(); })) return;
    out << "\n| Case | Before | After | Ratio |\n|---|--:|--:|--:|\n";
    for (const CaseResult &entry : result.cases)
        if (const std::optional<Timing> &timing = entry.timing)
            out << "| `" << entry.id() << "` | " << describeTime(timing->before) << " | " << describeTime(timing->after)
                << " | " << timing->describeRatio() << " |\n";
}

} // namespace

std::string formatMarkdown(const Result &result) {
    std::ostringstream out;
    const auto row = [&](const std::string &title, const Tally &tally) {
        out << "| " << title << " | " << tally.pairs << " | " << tally.lookAlikes << " | " << tally.passed << " | "
            << tally.failed << " | " << tally.notRun + tally.skipped << " |\n";
    };
    out << "| Check | Faulty and fixed pairs | Look-alikes | Passed | Failed | Not run |\n"
        << "|---|--:|--:|--:|--:|--:|\n";
    for (const auto &[check, tally] : tallyByCheck(result)) row('`' + check + '`', tally);
    row("All", tallyAll(result));
    writeTimings(out, result);
    out << '\n' << result.date << ": " << result.describeMachine() << ".\n";
    return out.str();
}

} // namespace gpu_verify
