#include "checks/editing/rounding.h"

#include "checks/analysis/expression_text.h"
#include "checks/editing/callers.h"
#include "checks/wording.h"

namespace cudalint {

using namespace clang;

std::optional<Fix> roundUp(const Unit &unit, const Event &launch, const BinaryOperator *division) {
    if (division->getOpcode() != BO_Div || !division->getType()->isIntegerType() ||
        changesSomething(division->getRHS()))
        return std::nullopt;
    Rewrite rewrite = rewriteFor(unit, launch, nullptr, division);
    // The dividend must be written beside the slash, or a macro's other parameters would be out of reach.
    const Place whole = rewrite.placeOf(division->getSourceRange());
    const std::vector<Place> places = placesOf(unit.map(), division->getLHS()->getSourceRange());
    const auto dividend = std::ranges::find(places, whole.expansion, &Place::expansion);
    if (dividend == places.end()) return std::nullopt;
    const std::string rest = phrase(" + {0} - 1)", rewrite.quote(division->getRHS(), whole, prec::Multiplicative));
    return rewrite.add(*dividend, insertBefore(dividend->span, dividend->isParameter ? "((" : "("))
        .add(*dividend, insertAfter(dividend->span, dividend->isParameter ? ")" + rest : rest))
        .fix(phrase("round up: '({0}{1} / {2}'", unit.text(division->getLHS()), rest, unit.text(division->getRHS())));
}

} // namespace cudalint
