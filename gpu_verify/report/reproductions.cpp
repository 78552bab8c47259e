#include "report/reproductions.h"

#include <iomanip>
#include <sstream>

namespace gpu_verify {
namespace {

std::string describeShare(const ReproductionTally &tally) {
    const std::string share = std::to_string(tally.confirmed) + " of " + std::to_string(tally.counted());
    return tally.counted() == 0 ? share : share + " (" + std::to_string(tally.percentConfirmed()) + "%)";
}

/// Messages quote code.
std::string escapeCell(std::string_view text) {
    std::string escaped;
    for (const char character : text) {
        if (std::string_view("\\|<*_[`").find(character) != std::string_view::npos) escaped += '\\';
        escaped += character;
    }
    return escaped;
}

} // namespace

std::string formatReproductionLine(const Reproduction &entry) {
    std::ostringstream out;
    out << std::left << std::setw(14) << nameOf(entry.answer) << entry.name << ": " << entry.message << '\n';
    return out.str();
}

std::string formatReproductionTally(const ReproductionTally &tally) {
    std::ostringstream out;
    out << nameOf(tally.group) << ": " << describeShare(tally) << " confirmed, " << tally.notConfirmed
        << " not confirmed, " << tally.notRun << " not run, " << tally.obstacles << " with an obstacle\n";
    return out.str();
}

std::string formatReproductionMarkdown(const std::vector<Reproduction> &reproductions,
                                       const std::vector<ReproductionTally> &tallies) {
    std::ostringstream out;
    out << "| Group | Confirmed | Not confirmed | Not run | Obstacle |\n|---|--:|--:|--:|--:|\n";
    for (const ReproductionTally &tally : tallies)
        out << "| " << nameOf(tally.group) << " | " << describeShare(tally) << " | " << tally.notConfirmed << " | "
            << tally.notRun << " | " << tally.obstacles << " |\n";
    out << "\n| Case | Group | Answer | Message |\n|---|---|---|---|\n";
    for (const Reproduction &entry : reproductions)
        if (entry.answer != Answer::LeftOut)
            out << "| `" << entry.name << "` | " << nameOf(entry.group) << " | " << nameOf(entry.answer) << " | "
                << escapeCell(entry.message) << " |\n";
    return out.str();
}

} // namespace gpu_verify
