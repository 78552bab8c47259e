#pragma once

#include "analysis/terms/term.h"

#include <llvm/ADT/DenseMap.h>

#include <deque>

namespace cudalint {

using Substitution = llvm::DenseMap<const Term *, const Term *>;

/// Makes terms, folding what it can.
class Terms {
public:
    Terms();

    const Term *constant(Int value);
    const Term *zero() const { return zero_; }
    const Term *one() const { return one_; }
    /// A new unknown. It `varies` unless it stands for one value wherever it is met, as a parameter does.
    const Term *symbol(unsigned origins, std::string name = "", Interval range = {}, bool varies = true);
    /// The same, also where the range has one value. Such an unknown still shows in the terms that use it.
    const Term *unfoldedSymbol(unsigned origins, std::string name, Interval range, bool varies = true,
                               const Term *source = nullptr);
    const Term *opaque() { return symbol(Opaque); }
    const Term *addressOf(Region *region, bool mayBeNull);
    /// The id that the next term will get.
    unsigned nextId() const { return terms_.size(); }

    // arithmetic.cpp
    const Term *add(const Term *a, const Term *b) { return combine(a, b, 1); }
    const Term *subtract(const Term *a, const Term *b) { return combine(a, b, -1); }
    const Term *add(const Term *a, Int b) { return b == 0 ? a : add(a, constant(b)); }
    const Term *scale(const Term *a, Int factor) { return combine(zero_, a, factor); }
    const Term *multiply(const Term *a, const Term *b);
    const Term *divide(const Term *a, const Term *b);
    const Term *remainder(const Term *a, const Term *b);
    const Term *divideUp(const Term *a, const Term *b) { return divide(add(add(a, b), -1), b); }
    const Term *bitwise(Op op, const Term *a, const Term *b);
    const Term *shift(Op op, const Term *a, const Term *b);
    /// As a value of an integer type.
    const Term *wrap(const Term *a, unsigned bits, bool isSigned);
    /// What multiplies `unknown` in a polynomial.
    const Term *slopeOf(const Term *a, const Term *unknown);
    const Term *ratio(const Term *numerator, const Term *denominator);
    const Term *real(unsigned origins);
    /// One that equals another only if the operation and the operands do.
    const Term *real(Int operation, llvm::ArrayRef<const Term *> operands);

    // logic.cpp
    const Term *less(const Term *a, const Term *b) { return isNegative(subtract(a, b)); }
    const Term *atMost(const Term *a, const Term *b) { return negate(less(b, a)); }
    const Term *equal(const Term *a, const Term *b) { return isZero(subtract(a, b)); }
    const Term *isNegative(const Term *a);
    const Term *isZero(const Term *a);
    const Term *isTrue(const Term *a) { return a->isTruthValue() ? a : negate(isZero(a)); }
    const Term *negate(const Term *condition);
    const Term *both(const Term *a, const Term *b);
    const Term *all(llvm::ArrayRef<const Term *> conditions);
    const Term *either(const Term *a, const Term *b);
    const Term *choose(const Term *condition, const Term *then, const Term *otherwise);
    const Term *minimum(const Term *a, const Term *b) { return choose(less(a, b), a, b); }
    const Term *maximum(const Term *a, const Term *b) { return choose(less(a, b), b, a); }
    /// Whether `guard` settles the condition, by its form alone.
    std::optional<bool> decide(const Term *condition, const Term *guard);
    /// What is left of a condition, or of a choice, where `guard` holds.
    const Term *given(const Term *term, const Term *guard);
    /// The conjuncts of `guard` that are not among those of `outer`.
    const Term *beyond(const Term *guard, const Term *outer);

    const Term *substitute(const Term *term, Substitution &replacements);

private:
    struct Monomial {
        const Term *term;
        Int coefficient;
    };
    using Polynomial = llvm::SmallVector<Monomial, 8>;

    const Term *intern(Op op, llvm::ArrayRef<const Term *> operands, Int value = 0,
                       llvm::ArrayRef<Int> coefficients = {});
    Term &create(Op op);
    const Term *rebuild(const Term *term, llvm::ArrayRef<const Term *> operands);
    /// `a + b * factor`.
    const Term *combine(const Term *a, const Term *b, Int factor);
    Polynomial monomialsOf(const Term *a) const;
    const Term *sumOf(Polynomial monomials);
    const Term *productOf(const Term *a, const Term *b);
    const Term *testChoice(const Term *a, const Term *(Terms::*test)(const Term *));

    std::deque<Term> terms_;
    /// By hash. Of two with the same, the later one takes the next free key.
    llvm::DenseMap<size_t, const Term *> interned_;
    const Term *zero_;
    const Term *one_;
};

} // namespace cudalint
