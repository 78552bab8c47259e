#include "checks/check.h"

#include "checks/editing/token_gaps.h"
#include "checks/editing/votes.h"
#include "checks/unit.h"

#include <algorithm>
#include <tuple>

namespace cudalint {
namespace {

std::vector<Check> &registry() {
    static std::vector<Check> checks;
    return checks;
}

} // namespace

std::string_view nameOf(Profile profile) {
    switch (profile) {
    case Profile::Default: return "default";
    case Profile::Performance: return "performance";
    case Profile::Strict: return "strict";
    case Profile::Guideline: break;
    }
    return "guideline";
}

RegisteredCheck::RegisteredCheck(const Check &check) {
    const auto order = [](const Check &c) { return std::tie(c.category, c.name); };
    registry().insert(std::ranges::upper_bound(registry(), order(check), {}, order), check);
}

std::span<const Check> allChecks() { return registry(); }

const Check *findCheck(std::string_view name) {
    const auto found = std::ranges::find(registry(), name, &Check::name);
    return found == registry().end() ? nullptr : &*found;
}

Findings runCheck(const Check &check, const Unit &unit) {
    Findings findings = check.run(unit);
    const auto isInDoubt = [&](const auto &placed) { return unit.record().isInDoubt(placed.span); };
    std::erase_if(findings, [&](const Finding &finding) {
        if (!finding.span) return true;
        return check.name != "missing-header" && (isInDoubt(finding) || std::ranges::any_of(finding.notes, isInDoubt));
    });
    for (Finding &finding : findings) {
        finding.check = check.name;
        finding.severity = std::min(finding.severity, check.severity);
        std::erase_if(finding.notes, [](const Note &note) { return !note.span; });
        const auto unplaced = [](const Edit &edit) { return edit.file.empty(); };
        if (finding.fix && std::ranges::any_of(finding.fix->edits, unplaced)) finding.fix.reset();
    }
    keepUnanimousFixes(findings);
    for (Finding &finding : findings)
        if (finding.fix) keepTokensApart(unit, *finding.fix);
    return findings;
}

} // namespace cudalint
