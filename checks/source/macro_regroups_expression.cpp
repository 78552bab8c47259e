#include "checks/check.h"
#include "checks/source/macro_grouping.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
A macro is pasted as text, so the operators around a use compete with those inside it.

```cuda
#define SAMPLES 1 << 12
int blocks = (SAMPLES + 127) / 128;   // (1 << (12 + 127)) / 128
#define AT(row, col) row * WIDTH + col
a[AT(r + 1, c)]                       // r + (1 * WIDTH) + c
```

The fix puts the body, or the parameter, in parentheses. Only a use whose value changes is reported:
`(N + 255) / 256` with `#define N 33 * 1024` is right as it is.
)";

using namespace clang;

Finding findingFor(const Unit &unit, const Regrouping &regrouping) {
    const Span part = unit.map().spelling(regrouping.part);
    Finding finding{part};
    finding.message =
        regrouping.isArgument
            ? phrase("macro '{0}' uses '{1}' without parentheses, so an argument is torn apart", regrouping.macro,
                     unit.text(part))
            : phrase("macro '{0}' has no parentheses, so the operators around a use tear it apart", regrouping.macro);
    finding.fix = {"put it in parentheses", false, {insertBefore(part, "("), insertAfter(part, ")")}};
    return finding;
}

Findings run(const Unit &unit) {
    std::map<Span, Finding> byPart;
    llvm::DenseSet<const Expr *> seen;
    for (const Use<Expr> &use : unit.syntax().macroOperators) {
        const Expr *whole = outermostOperatorAround(use);
        if (!seen.insert(whole).second) continue;
        for (const Regrouping &regrouping : findRegroupings(unit, whole)) {
            const Finding finding = findingFor(unit, regrouping);
            std::vector<Note> &notes = byPart.try_emplace(finding.span, finding).first->second.notes;
            notes.push_back({unit.span(whole), regrouping.values
                                                   ? phrase("this is {0}, and would be {1} with the parentheses",
                                                            regrouping.values->first, regrouping.values->second)
                                                   : "this would have another value with the parentheses"});
        }
    }
    const auto findings = llvm::make_second_range(byPart);
    return {findings.begin(), findings.end()};
}

const RegisteredCheck check({.name = "macro-regroups-expression",
                             .category = "source",
                             .severity = Severity::Warning,
                             .summary = "A macro without parentheses changes how an expression is grouped",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
