#include "report/markdown.h"

#include "report/tally.h"

#include <sstream>

namespace gpu_verify {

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
    out << '\n' << result.date << ": " << result.describeMachine() << ".\n";
    return out.str();
}

} // namespace gpu_verify
