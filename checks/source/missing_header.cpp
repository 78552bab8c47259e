#include "checks/check.h"
#include "checks/unit.h"
#include "checks/wording.h"

#include <set>

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
cudalint looks for a header on the include path, then in the project's own tree. This one is in neither. The analysis
goes on without it, but says nothing that would rest on its declarations, and reports no compiler error for the file.

Pass its folder with `-I`, or the build's `compile_commands.json` with `-p`. For a library of the CUDA toolkit such as
Thrust or cuBLAS, install the toolkit or name it with `--cuda-path`.
)";

Findings run(const Unit &unit) {
    Findings findings;
    std::set<std::string> named;
    for (const Include &include : unit.record().includes) {
        if (include.found || !named.insert(include.name).second) continue;
        Finding finding{include.span,
                        phrase("'{0}' was not found, so this file is analysed only in part", include.name)};
        finding.witness = {"pass its folder with -I, or a compile_commands.json with -p"};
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
