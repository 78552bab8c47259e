#include "analysis/syntax/expression_text.h"
#include "analysis/syntax/qualifiers.h"
#include "analysis/syntax/syntax.h"
#include "checks/check.h"
#include "checks/editing/rewrite.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
Parentheses alone make no `dim3`. The comma operator throws its left side away, so `(16, 8)` is just `8`, and the
launch has one dimension and too few threads.

```cuda
dim3 block = (16, 8);
kernel<<<(cols, rows), block>>>(...);
```

The fix writes `dim3(16, 8)`.
)";

using namespace clang;

bool buildsDim3(const Stmt *node) {
    const auto *construction = dyn_cast<CXXConstructExpr>(node);
    return construction && identifierOf(construction->getConstructor()->getParent()) == "dim3" &&
           (construction->getNumArgs() < 2 || isa<CXXDefaultArgExpr>(construction->getArg(1)));
}

Findings run(const Unit &unit) {
    Findings findings;
    for (const Use<BinaryOperator> &comma : unit.syntax().commas) {
        const auto *parentheses = comma.around ? dyn_cast<ParenExpr>(comma.around->node) : nullptr;
        const Nesting *user = skipImplicit(comma.around);
        if (!parentheses || !user || !buildsDim3(user->node)) continue;
        const Expr *dropped = comma.node->getLHS();
        if (!dropped->getType()->isArithmeticType() || !comma.node->getType()->isArithmeticType() ||
            changesSomething(dropped))
            continue;
        Finding finding{unit.span(parentheses), phrase("the comma throws away '{0}', so this shape is {1} by 1",
                                                       unit.text(dropped), unit.text(comma.node->getRHS()))};
        finding.fix = Rewrite(unit, parentheses)
                          .surround(parentheses->getSourceRange(), "dim3", "")
                          .fix("write dim3(...)", Safety::Safe);
        findings.push_back(std::move(finding));
    }
    return findings;
}

const RegisteredCheck check({.name = "comma-dim3",
                             .category = "source",
                             .severity = Severity::Error,
                             .stage = Stage::Unblock,
                             .summary = "A launch shape such as (x, y) is only its last number",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
