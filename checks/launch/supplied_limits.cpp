#include "checks/launch/supplied_limits.h"

#include "analysis/queries/judge/conditions.h"

namespace cudalint {

std::optional<Witness> findLooseCheck(const Trace &trace, const Event &launch, const Term *size, Int limit) {
    // A check that allows far more is there for another reason.
    constexpr Int slack = 16;
    Terms &terms = trace.terms;
    const auto isWide = [](const Term *input) { return input->range.high >= INT32_MAX; };
    if (!size->has(Supplied) || size->has(Data | Opaque) || size->range.high <= limit ||
        !llvm::all_of(symbolsOf(size), isWide) ||
        (size->range.high > slack * limit && size->op != Op::Choice &&
         partThatMatters(terms, launch.guard, size)->is(1)))
        return std::nullopt;
    TermList premises = {launch.guard};
    for (const Term *input : symbolsOf(size)) premises.push_back(terms.atMost(terms.zero(), input));
    if (!trace.solver.implies(terms.all(premises), terms.atMost(size, terms.constant(slack * limit))))
        return std::nullopt;
    return findExtreme(trace, launch.guard, terms.less(terms.constant(limit), size));
}

} // namespace cudalint
