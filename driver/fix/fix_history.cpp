#include "driver/fix/fix_history.h"

#include <algorithm>

namespace cudalint {
namespace {

/// One place may need a few, such as a barrier before it and one at the end of its loop.
constexpr unsigned mostFixesAtOnePlace = 3;

} // namespace

FixHistory::Origin FixHistory::originOf(const Finding &finding) const {
    unsigned offset = finding.span.begin;
    for (auto round = rounds_.rbegin(); round != rounds_.rend(); ++round)
        offset = round->offsetBefore(finding.span.file, offset, EditSet::Side::Begin);
    return {finding.check, finding.span.file, offset};
}

void FixHistory::add(const Findings &findings, const EditSet &edits) {
    std::set<Origin> origins;
    std::set<Edit> made;
    for (const Finding &finding : findings) {
        origins.insert(originOf(finding));
        // One edit in a macro cures the findings of all its expansions, and is one fix.
        const size_t madeBefore = made.size();
        made.insert(finding.fix->edits.begin(), finding.fix->edits.end());
        FixedFiles joined{.fixes = made.size() > madeBefore ? 1U : 0U};
        for (const Edit &edit : finding.fix->edits) joined.files.insert(edit.file);
        std::erase_if(fixedFiles_, [&](const FixedFiles &earlier) {
            if (std::ranges::find_first_of(earlier.files, joined.files) == earlier.files.end()) return false;
            joined.files.insert(earlier.files.begin(), earlier.files.end());
            joined.fixes += earlier.fixes;
            return true;
        });
        fixedFiles_.push_back(std::move(joined));
    }
    for (const Origin &origin : origins) ++timesFixed_[origin];
    rounds_.push_back(edits);
}

std::set<FixHistory::Origin> FixHistory::cycle() const {
    std::set<Origin> repeated;
    bool isEndless = false;
    for (const auto &[origin, times] : timesFixed_) {
        if (times >= mostFixesAtOnePlace) repeated.insert(origin);
        isEndless |= times > mostFixesAtOnePlace;
    }
    return isEndless ? repeated : std::set<Origin>();
}

} // namespace cudalint
