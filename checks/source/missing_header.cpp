#include "checks/check.h"
#include "checks/unit.h"
#include "checks/wording.h"

#include <set>

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
cudalint looks for a header on the include path, then in the project's own tree. This one is in neither. The analysis
goes on without it: what it would have declared is unknown, nothing is said that would rest on that, and no compiler
error is reported for the file.

It is a warning if a kernel, a launch or a call of CUDA was lost for it, and otherwise a note, so that a checkout with no
dependencies can pass. Headers in one folder, such as `boost/`, get one finding. Pass the header's folder with `-I`,
or the build's `compile_commands.json` with `-p`.
)";

/// The first of the unit's CUDA code that a missing header has cost; null if there is none.
const Gap *firstLoss(const UnitCoverage &coverage) {
    for (const Subject &subject : coverage.subjects)
        if (subject.gap && subject.gap->cause == Gap::Cause::Explained) return &*subject.gap;
    const auto found = std::ranges::find(coverage.gaps, Gap::Cause::Explained, &Gap::cause);
    return found == coverage.gaps.end() ? nullptr : &*found;
}

Findings run(const Unit &unit) {
    Findings findings;
    if (!unit.record().lacksHeader()) return findings;
    const UnitCoverage coverage = unit.coverage();
    const Gap *loss = firstLoss(coverage);
    std::set<std::string> named;
    for (const Include &include : unit.record().includes) {
        // One finding stands for all headers of a library.
        const std::string library =
            include.emptySubmodule.empty() ? include.name.substr(0, include.name.find('/')) : include.emptySubmodule;
        if (include.found || !named.insert(library.starts_with('.') ? include.name : library).second) continue;
        Finding finding{include.span, phrase(loss ? "'{0}' was not found, so this file is analysed only in part"
                                                  : "'{0}' was not found; no CUDA code needs it",
                                             include.name)};
        finding.witness = {include.emptySubmodule.empty()
                               ? "pass its folder with -I, or a compile_commands.json with -p"
                               : phrase("the submodule '{0}' is empty; 'git submodule update --init' fetches it",
                                        include.emptySubmodule)};
        if (loss)
            finding.notes = {{loss->span, loss->reason}};
        else
            finding.severity = Severity::Note;
        finding.causes = {causeAt(include.span)};
        findings.push_back(std::move(finding));
    }
    return findings;
}

const RegisteredCheck check({.name = "missing-header",
                             .category = "source",
                             .severity = Severity::Warning,
                             .summary = "A header is nowhere to be found, so the file is analysed only in part",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
