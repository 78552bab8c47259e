#include "checks/cause_ranking.h"

#include <algorithm>
#include <map>

namespace cudalint {
namespace {

/// Causes first, symptoms last. A check that is not listed comes after all of them.
constexpr std::string_view ranking[] = {
    "removed-api",
    "redefined-builtin",
    "unmarked-kernel",
    "unmarked-device-function",
    "unmarked-global",
    "comma-subscript",
    "comma-dim3",
    "device-variable-on-host",
    "symbol-argument",
    "pointer-level",
    "copy-direction",
    "wrong-memory-space",
    "pitch-mismatch",
    "buffer-size",
    "library-argument",
    "invalid-pointer",
    "invalid-free",
    "use-after-free",
    "missing-synchronization",
    "wrong-stream",
};

size_t rankOf(const Finding &finding) { return std::ranges::find(ranking, finding.check) - std::begin(ranking); }

} // namespace

void keepBestPerCause(Findings &findings) {
    std::map<std::string, size_t> best;
    for (const Finding &finding : findings)
        for (const std::string &cause : finding.causes) {
            size_t &rank = best.try_emplace(cause, rankOf(finding)).first->second;
            rank = std::min(rank, rankOf(finding));
        }
    std::erase_if(findings, [&](const Finding &finding) {
        return std::ranges::any_of(finding.causes, [&](const std::string &c) { return best[c] < rankOf(finding); });
    });
    for (Finding &finding : findings) finding.causes.clear();
}

} // namespace cudalint
