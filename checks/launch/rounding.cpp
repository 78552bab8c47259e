#include "checks/launch/rounding.h"

#include "analysis/syntax/expression_text.h"
#include "checks/editing/callers.h"
#include "checks/wording.h"

namespace cudalint {

using namespace clang;

std::optional<Fix> roundUp(const Unit &unit, const Event &launch, const BinaryOperator *division) {
    if (!division || division->getOpcode() != BO_Div || !division->getType()->isIntegerType() ||
        changesSomething(division->getRHS()))
        return std::nullopt;
    Rewrite rewrite = rewriteFor(unit, launch, nullptr, division);
    const Place slash = rewrite.placeOf(division->getOperatorLoc());
    const Place dividend = rewrite.placeBeside(division->getLHS(), slash);
    const std::string rest = phrase(" + {0} - 1)", rewrite.quote(division->getRHS(), slash, prec::Multiplicative));
    return rewrite.add(dividend, insertBefore(dividend.span, dividend.isParameter ? "((" : "("))
        .add(dividend, insertAfter(dividend.span, dividend.isParameter ? ")" + rest : rest))
        .fix(phrase("round up: '({0}{1} / {2}'", unit.text(division->getLHS()), rest, unit.text(division->getRHS())));
}

} // namespace cudalint
