#include "analysis/terms/term.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallPtrSet.h>

namespace cudalint {

std::string toString(Int value) {
    if (value < 0) return "-" + toString(-value);
    return (value >= 10 ? toString(value / 10) : "") + static_cast<char>('0' + value % 10);
}

Interval Interval::ofType(unsigned bits, bool isSigned) {
    if (bits > 64) return {isSigned ? -far : 0, far};
    const Int count = Int{1} << bits;
    return isSigned ? Interval{-count / 2, count / 2 - 1} : Interval{0, count - 1};
}

TermList conjunctsOf(const Term *condition) {
    if (condition->op == Op::And) return TermList(condition->operands.begin(), condition->operands.end());
    return condition->is(1) ? TermList() : TermList{condition};
}

TermList symbolsOf(const Term *term) {
    TermList symbols;
    llvm::DenseSet<const Term *> seen;
    for (TermList pending = {term}; !pending.empty();) {
        const Term *next = pending.pop_back_val();
        if (!seen.insert(next).second) continue;
        if (next->op == Op::Symbol) symbols.push_back(next);
        llvm::append_range(pending, next->operands);
    }
    std::ranges::sort(symbols, {}, &Term::id);
    return symbols;
}

bool restsOn(const Term *value, const Term *part) {
    llvm::SmallPtrSet<const Term *, 16> seen;
    for (TermList pending = {value}; !pending.empty();) {
        const Term *next = pending.pop_back_val();
        if (next == part) return true;
        if (!next || !seen.insert(next).second) continue;
        llvm::append_range(pending, next->operands);
        if (next->source && next->source->isReal()) pending.push_back(next->source);
    }
    return false;
}

Int commonFactorOf(const Term *term) {
    if (term->op != Op::Sum && term->op != Op::Constant) return 1;
    Int factor = term->value;
    for (Int other : term->coefficients)
        while (other != 0) factor = std::exchange(other, factor % other);
    return factor < 0 ? -factor : factor;
}

} // namespace cudalint
