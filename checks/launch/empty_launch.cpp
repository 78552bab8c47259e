#include "analysis/queries/buffers.h"
#include "analysis/queries/judge/conditions.h"
#include "checks/check.h"
#include "checks/flow_findings.h"
#include "checks/launch/rounding.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
A launch with a zero dimension does not run, and leaves an error behind for some later call to find. The usual cause is
a division that rounds down.

```cuda
dim3 grid(WIDTH / 16, HEIGHT / 16);   // HEIGHT is 12
```

The fix rounds that division up. A size that is a parameter is taken not to be zero; the `strict` profile reports it
unless a test on the way rules that out.
)";

using namespace clang;

/// A sum has been rounded up already, or is no plain count.
bool dividesCount(const BinaryOperator *division) {
    const auto *sum = division ? dyn_cast<BinaryOperator>(division->getLHS()->IgnoreParenCasts()) : nullptr;
    return division && !(sum && sum->isAdditiveOp());
}

/// It takes an input with no elements.
std::optional<Finding> findEmptyInput(const Unit &unit, const Event &event) {
    for (const Value &extent : event.get<Launch>().grid) {
        const std::optional<Witness> witness =
            extent.term->has(Supplied) ? findExtreme(unit.trace(), event.guard, unit.trace().terms.isZero(extent.term))
                                       : std::nullopt;
        if (!witness) continue;
        Finding finding = findingAt(unit, event, phrase("{0} may be launched with an empty grid", nameOf(event)));
        finding.witness = {witness->inputsOf(extent.term) + "it has no blocks"};
        finding.severity = Severity::Warning;
        finding.isForStrict = true;
        finding.causes.clear();
        return finding;
    }
    return std::nullopt;
}

Findings run(const Unit &unit) {
    Findings findings;
    forEachEvent(unit.trace(), [&](const Run &, const Event &event) {
        const auto *launch = event.as<Launch>();
        for (int axis = 0; axis < 6 && launch; ++axis) {
            const Value &extent = (axis < 3 ? launch->grid : launch->block)[axis % 3];
            // An input that the samples happen to make too small is the caller's business.
            if (extent.term->has(Supplied) ||
                !findCertain(unit.trace(), event.guard, unit.trace().terms.isZero(extent.term)))
                continue;
            Finding finding = findingAt(unit, event,
                                        phrase("{0} is launched with a {1} whose {2} is 0", nameOf(event),
                                               axis < 3 ? "grid" : "block", "xyz"[axis % 3]));
            if (extent.madeBy)
                finding.notes.insert(finding.notes.begin(),
                                     {unit.span(extent.madeBy), phrase("'{0}' is 0", unit.text(extent.madeBy))});
            const auto *division = dyn_cast_or_null<BinaryOperator>(unit.expressionAt(extent.madeBy));
            if (dividesCount(division)) finding.fix = roundUp(unit, event, division);
            findings.push_back(std::move(finding));
            return;
        }
        if (std::optional<Finding> finding = launch && unit.isStrict() ? findEmptyInput(unit, event) : std::nullopt)
            findings.push_back(std::move(*finding));
    });
    return findings;
}

const RegisteredCheck check({.name = "empty-launch",
                             .category = "launch",
                             .severity = Severity::Error,
                             .summary = "A launch has a grid or a block of size zero",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
