#include "checks/analysis/expression_text.h"
#include "checks/analysis/row_width.h"
#include "checks/check.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
C++ has no `a[i, j]`. The comma is an operator that throws its left side away, so this compiles and means `a[j]`.

```cuda
int age = table[group, 0];   // table[0], for every group
```

The fix is `a[i][j]` for an array with two dimensions. For a flat one it is `a[i * width + j]`, where the width is
evident: from the bound on `j`, from the block's shape, or from the host array that was copied in. A left side with a
side effect, as in `a[i++, j]`, is taken to be meant.
)";

using namespace clang;

std::vector<const Expr *> indicesOf(const Expr *index) {
    const auto *comma = dyn_cast<BinaryOperator>(index->IgnoreImplicit());
    if (!comma || !comma->isCommaOp()) return {index};
    std::vector<const Expr *> indices = indicesOf(comma->getLHS());
    indices.push_back(comma->getRHS());
    return indices;
}

size_t dimensionsOf(QualType type) {
    const Type *inner = type->getPointeeOrArrayElementType();
    if (type->isArrayType()) return 1 + dimensionsOf(type->getAsArrayTypeUnsafe()->getElementType());
    return type->isPointerType() ? 1 + dimensionsOf(QualType(inner, 0)) : 0;
}

/// From the end of one index to the start of the next.
Span gapBetween(const Unit &unit, const Expr *left, const Expr *right) {
    const Span before = unit.editable(left);
    const Span after = unit.editable(right);
    return before && before.file == after.file && before.end <= after.begin ? Span{before.file, before.end, after.begin}
                                                                            : Span();
}

std::optional<Fix> fixFor(const Unit &unit, const Use<BinaryOperator> &comma, const Expr *array) {
    const std::vector<const Expr *> indices = indicesOf(comma.node);
    if (!array) return std::nullopt;
    if (dimensionsOf(array->IgnoreParenImpCasts()->getType()) >= indices.size()) {
        Fix fix{"give each index its own brackets", false};
        for (size_t i = 1; i < indices.size(); ++i)
            fix.edits.push_back(replace(gapBetween(unit, indices[i - 1], indices[i]), "]["));
        return fix;
    }
    const std::string width = indices.size() == 2 ? evidentRowWidth(unit, comma, array) : "";
    const Span gap = gapBetween(unit, indices[0], indices[1]);
    if (width.empty() || !gap) return std::nullopt;
    const Span row = unit.editable(indices[0]);
    const Span column = unit.editable(indices[1]);
    const std::string flat = phrase("{0} * {1} + {2}", asOperand(unit, indices[0], prec::Multiplicative), width,
                                    asOperand(unit, indices[1], prec::Additive));
    return Fix{phrase("write [{0}]", flat), false, {replace({row.file, row.begin, column.end}, flat)}};
}

Findings run(const Unit &unit) {
    Findings findings;
    for (const Use<BinaryOperator> &comma : unit.syntax().commas) {
        const Nesting *around = comma.around;
        while (around && isa<ImplicitCastExpr, MaterializeTemporaryExpr>(around->node)) around = around->outer;
        if (!around || comma.node->getLHS()->getType()->isVoidType()) continue;
        const auto *plain = dyn_cast<ArraySubscriptExpr>(around->node);
        const auto *overloaded = dyn_cast<CXXOperatorCallExpr>(around->node);
        if (!plain && !(overloaded && overloaded->getOperator() == OO_Subscript)) continue;
        if (changesSomething(comma.node->getLHS())) continue;

        const Expr *array = plain ? plain->getLHS() : overloaded->getArg(0);
        Finding finding{unit.span(around->node),
                        phrase("the comma throws away '{0}', so this is {1}[{2}]", unit.text(comma.node->getLHS()),
                               unit.text(array), unit.text(comma.node->getRHS()))};
        finding.fix = fixFor(unit, comma, plain ? array : nullptr);
        // A row where an element is wanted may not compile, and this is why.
        for (const CompilerError &error : unit.record().errors)
            if (unit.linesOf(finding.span).contains(error.span)) finding.causes.push_back(causeAt(error.span));
        findings.push_back(std::move(finding));
    }
    return findings;
}

const RegisteredCheck check({.name = "comma-subscript",
                             .category = "source",
                             .severity = Severity::Error,
                             .summary = "A subscript such as a[i, j] uses only its last index",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
