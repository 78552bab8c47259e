#include "checks/editing/votes.h"

#include <algorithm>
#include <map>
#include <set>

namespace cudalint {
namespace {

/// Returns whether it dropped any, since a dropped fix no longer votes.
bool dropDisputed(Findings &findings) {
    std::map<std::pair<Edit, std::string>, std::set<std::string>> voters;
    for (const Finding &finding : findings) {
        if (!finding.fix) continue;
        for (const Vote &vote : finding.fix->votes)
            if (!vote.use.empty()) voters[{vote.edit, vote.among}].insert(vote.use);
    }
    const auto isLost = [&](const Vote &vote) { return voters[{vote.edit, vote.among}].size() < vote.uses; };
    bool dropped = false;
    for (Finding &finding : findings)
        if (finding.fix && std::ranges::any_of(finding.fix->votes, isLost)) {
            finding.fix.reset();
            dropped = true;
        }
    return dropped;
}

} // namespace

void keepUnanimousFixes(Findings &findings) {
    while (dropDisputed(findings)) continue;
    for (Finding &finding : findings)
        if (finding.fix) finding.fix->votes.clear();
}

} // namespace cudalint
