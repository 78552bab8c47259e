#include "analysis/syntax/expression_text.h"
#include "analysis/syntax/tokens.h"
#include "checks/check.h"
#include "checks/editing/rewrite.h"
#include "checks/source/row_width.h"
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
evident: from a bound on `j` that is the same for every row, from the block's shape, or from the host array
that was copied in. A left side with a side effect, as in `a[i++, j]`, is taken to be meant.
)";

using namespace clang;

/// From the first to the last.
std::vector<const BinaryOperator *> commasOf(const Expr *index) {
    const auto *comma = dyn_cast<BinaryOperator>(index->IgnoreImplicit());
    if (!comma || !comma->isCommaOp()) return {};
    std::vector<const BinaryOperator *> commas = commasOf(comma->getLHS());
    commas.push_back(comma);
    return commas;
}

size_t dimensionsOf(QualType type) {
    const Type *inner = type->getPointeeOrArrayElementType();
    if (type->isArrayType()) return 1 + dimensionsOf(type->getAsArrayTypeUnsafe()->getElementType());
    return type->isPointerType() ? 1 + dimensionsOf(QualType(inner, 0)) : 0;
}

/// With the blanks beside it on its line, unless they indent it or lead to a comment.
void replaceComma(Rewrite &rewrite, const Place &comma, const std::string &text) {
    if (!comma.span) return void(rewrite.giveUp());
    const Tokens &tokens = rewrite.unit().tokens(comma.span.file);
    const auto isBlank = [&](unsigned begin, unsigned end) {
        return rewrite.unit().text({comma.span.file, begin, end}).trim(" \t").empty();
    };
    Span span = comma.span;
    if (const unsigned end = tokens.before(span.begin)->end(); isBlank(end, span.begin)) span.begin = end;
    const RawToken *next = tokens.from(span.end);
    const bool meetsNext = next && isBlank(span.end, next->offset);
    if (meetsNext) span.end = next->offset;
    rewrite.add(comma, replace(span, meetsNext ? text : StringRef(text).rtrim().str()));
}

std::optional<Fix> fixFor(const Unit &unit, const Use<BinaryOperator> &comma, const ArraySubscriptExpr *subscript) {
    const std::vector<const BinaryOperator *> commas = commasOf(comma.node);
    const size_t dimensions = dimensionsOf(subscript->getLHS()->IgnoreParenImpCasts()->getType());
    Rewrite rewrite(unit, subscript);
    if (dimensions > commas.size()) {
        for (const BinaryOperator *each : commas) replaceComma(rewrite, rewrite.placeOf(each->getOperatorLoc()), "][");
        return rewrite.fix("give each index its own brackets");
    }
    const Place place = rewrite.placeOf(comma.node->getOperatorLoc());
    const RowWidth evident =
        commas.size() == 1 && dimensions == 1 ? evidentRowWidth(unit, comma, subscript->getLHS()) : RowWidth();
    const std::string width = evident.bound ? rewrite.quote(evident.bound, place, prec::PointerToMember) : evident.text;
    if (width.empty()) return std::nullopt;
    const Expr *row = comma.node->getLHS();
    const Expr *column = comma.node->getRHS();
    const Place front = rewrite.placeBeside(row, place);
    const Place back = rewrite.placeBeside(column, place);
    const bool wrapsRow = fallsApart(row, prec::Multiplicative) || front.isParameter;
    const bool wrapsColumn = fallsApart(column, prec::Additive) || back.isParameter;
    if (wrapsRow) rewrite.add(front, insertBefore(front.span, "("));
    // The inner parentheses go with the comma, since two edits at one place have no order.
    replaceComma(rewrite, place, phrase("{0} * {1} + {2}", wrapsRow ? ")" : "", width, wrapsColumn ? "(" : ""));
    if (wrapsColumn) rewrite.add(back, insertAfter(back.span, ")"));
    return rewrite.fix(phrase("write [{0} * {1} + {2}]", asOperand(unit, row, prec::Multiplicative), width,
                              asOperand(unit, column, prec::Additive)));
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
        if (plain) finding.fix = fixFor(unit, comma, plain);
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
