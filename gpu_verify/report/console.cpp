#include "report/console.h"

#include "report/tally.h"

#include <algorithm>
#include <array>
#include <iomanip>
#include <sstream>

namespace gpu_verify {
namespace {

// In the order of the enumerators.
constexpr std::array<const char *, 4> statusLabels{"passed ", "FAILED ", "not run", "skipped"};

void writeTable(std::ostream &out, const Result &result) {
    const std::map<std::string, Tally> tallies = tallyByCheck(result);
    std::size_t width = std::string_view("check").size();
    for (const auto &[check, tally] : tallies) width = std::max(width, check.size());
    const auto row = [&](const std::string &check, const auto &...cells) {
        out << std::left << std::setw(static_cast<int>(width)) << check << std::right;
        ((out << std::setw(12) << cells), ...) << '\n';
    };
    row("check", "pairs", "look-alikes", "passed", "failed", "not run", "skipped");
    for (const auto &[check, tally] : tallies)
        row(check, tally.pairs, tally.lookAlikes, tally.passed, tally.failed, tally.notRun, tally.skipped);
}

} // namespace

std::string formatCase(const CaseResult &entry) {
    std::ostringstream out;
    out << statusLabels.at(static_cast<std::size_t>(entry.status)) << ' ' << entry.id();
    if (!entry.reason.empty())
        out << ": " << entry.reason;
    else if (entry.timing)
        out << ": " << entry.timing->describe();
    out << '\n';
    std::istringstream output(entry.output);
    for (std::string line; std::getline(output, line);) out << "      | " << line << '\n';
    return out.str();
}

std::string formatClosing(const Result &result, std::size_t unchanged) {
    std::ostringstream out;
    if (!result.cases.empty()) {
        out << '\n';
        writeTable(out, result);
        out << '\n';
    }
    const Tally total = tallyAll(result);
    out << total.passed << " passed, " << total.failed << " failed, " << total.notRun << " not run, " << total.skipped
        << " skipped";
    if (unchanged > 0) out << ", " << unchanged << " unchanged";
    out << " (" << result.describeMachine() << ")\n";
    return out.str();
}

} // namespace gpu_verify
