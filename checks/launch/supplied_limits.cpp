#include "checks/launch/supplied_limits.h"

#include "analysis/queries/judge/conditions.h"

namespace cudalint {
namespace {

/// By its own form: no input, however large, takes it above `most`.
bool isCappedAt(Terms &terms, const Term *size, Int most) {
    return llvm::all_of(std::array<Int, 3>{100, 5000, INT32_MAX / 2}, [&](Int input) {
        Substitution values;
        for (const Term *unknown : symbolsOf(size)) values[unknown] = terms.constant(input);
        return terms.substitute(size, values)->range.high <= most;
    });
}

} // namespace

bool isCheckedAgainstInput(const Event &launch, const Term *size) {
    const TermList own = symbolsOf(size);
    const auto isOwn = [&](const Term *unknown) { return llvm::is_contained(own, unknown); };
    const auto compares = [&](const Term *test) {
        const TermList unknowns = symbolsOf(test);
        return test->op == Op::IsNegative && llvm::any_of(unknowns, isOwn) && !llvm::all_of(unknowns, isOwn);
    };
    const auto isFixed = [](const Term *branch) { return branch->op == Op::Constant; };
    return (size->op == Op::Choice && llvm::none_of(size->operands, isFixed)) ||
           llvm::any_of(conjunctsOf(launch.guard), compares);
}

std::optional<Witness> findLooseCheck(const Trace &trace, const Event &launch, const Term *size, Int limit) {
    // A check that allows far more is there for another reason.
    constexpr Int slack = 16;
    Terms &terms = trace.terms;
    const auto isWide = [](const Term *input) { return input->range.high >= INT32_MAX; };
    if (!size->has(Supplied) || size->has(Data | Opaque) || size->range.high <= limit ||
        !llvm::all_of(symbolsOf(size), isWide) || isCheckedAgainstInput(launch, size))
        return std::nullopt;
    TermList premises = {launch.guard};
    for (const Term *input : symbolsOf(size)) premises.push_back(terms.atMost(terms.zero(), input));
    if (!(symbolsOf(size).size() == 1 && isCappedAt(terms, size, slack * limit)) &&
        !trace.solver.implies(terms.all(premises), terms.atMost(size, terms.constant(slack * limit))))
        return std::nullopt;
    return findExtreme(trace, launch.guard, terms.less(terms.constant(limit), size));
}

} // namespace cudalint
