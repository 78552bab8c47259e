#include "analysis/terms/terms.h"

#include <llvm/ADT/STLExtras.h>

namespace cudalint {
namespace {

constexpr size_t mostMonomials = 48;

bool isPowerOfTwo(Int value) { return value > 0 && (value & (value - 1)) == 0; }

bool multiplyWithin(Int a, Int b, Int &product) {
    return !__builtin_mul_overflow(a, b, &product) && product < Interval::far && product > -Interval::far;
}

TermList factorsOf(const Term *monomial) {
    if (monomial->op == Op::Product) return TermList(monomial->operands.begin(), monomial->operands.end());
    return monomial->is(1) ? TermList() : TermList{monomial};
}

} // namespace

/// The constant part is a multiple of the term 1.
Terms::Polynomial Terms::monomialsOf(const Term *a) const {
    if (a->op != Op::Sum && a->op != Op::Constant) return {{a, 1}};
    Polynomial monomials;
    if (a->value != 0) monomials.push_back({one_, a->value});
    for (size_t i = 0; i < a->operands.size(); ++i) monomials.push_back({a->operands[i], a->coefficients[i]});
    return monomials;
}

const Term *Terms::sumOf(Polynomial monomials) {
    std::ranges::sort(monomials, {}, [](const Monomial &monomial) { return monomial.term->id; });
    Int value = 0;
    TermList operands;
    llvm::SmallVector<Int, 8> coefficients;
    for (size_t i = 0; i < monomials.size();) {
        const Term *term = monomials[i].term;
        Int total = 0;
        for (; i < monomials.size() && monomials[i].term == term; ++i) total += monomials[i].coefficient;
        if (term == one_) {
            value = total;
        } else if (total != 0) {
            operands.push_back(term);
            coefficients.push_back(total);
        }
    }
    if (operands.empty()) return constant(value);
    if (operands.size() == 1 && value == 0 && coefficients[0] == 1) return operands[0];
    return intern(Op::Sum, operands, value, coefficients);
}

const Term *Terms::combine(const Term *a, const Term *b, Int factor) {
    if (b == zero_ || factor == 0) return a;
    if (a->isReal() || b->isReal()) return opaque();
    Polynomial monomials = monomialsOf(a);
    for (Monomial monomial : monomialsOf(b)) {
        if (!multiplyWithin(monomial.coefficient, factor, monomial.coefficient)) return opaque();
        monomials.push_back(monomial);
    }
    return sumOf(std::move(monomials));
}

const Term *Terms::productOf(const Term *a, const Term *b) {
    TermList factors = factorsOf(a);
    llvm::append_range(factors, factorsOf(b));
    std::ranges::sort(factors, {}, &Term::id);
    if (factors.size() < 2) return factors.empty() ? one_ : factors[0];
    return intern(Op::Product, factors);
}

const Term *Terms::multiply(const Term *a, const Term *b) {
    if (a->op == Op::Constant) return scale(b, a->value);
    if (b->op == Op::Constant) return scale(a, b->value);
    const Polynomial left = monomialsOf(a);
    const Polynomial right = monomialsOf(b);
    if (left.size() * right.size() > mostMonomials || a->isReal() || b->isReal()) return opaque();
    Polynomial monomials;
    for (const Monomial &x : left)
        for (const Monomial &y : right) {
            monomials.push_back({productOf(x.term, y.term), 0});
            if (!multiplyWithin(x.coefficient, y.coefficient, monomials.back().coefficient)) return opaque();
        }
    return sumOf(std::move(monomials));
}

const Term *Terms::slopeOf(const Term *a, const Term *unknown) {
    Polynomial slope;
    for (const Monomial &monomial : monomialsOf(a)) {
        TermList factors = factorsOf(monomial.term);
        auto *const found = llvm::find(factors, unknown);
        if (found == factors.end()) continue;
        factors.erase(found);
        const Term *rest = one_;
        for (const Term *factor : factors) rest = productOf(rest, factor);
        slope.push_back({rest, monomial.coefficient});
    }
    return sumOf(std::move(slope));
}

const Term *Terms::divide(const Term *a, const Term *b) {
    if (b == zero_) return opaque();
    if (a->op == Op::Constant && b->op == Op::Constant) return constant(a->value / b->value);
    if (b->op == Op::Constant && commonFactorOf(a) % b->value == 0) {
        Polynomial monomials = monomialsOf(a);
        for (Monomial &monomial : monomials) monomial.coefficient /= b->value;
        return sumOf(std::move(monomials));
    }
    if (a->range.within({0, b->range.low - 1})) return zero_;
    if (const Term *slope = slopeOf(a, b); multiply(slope, b) == a) return slope;
    return intern(Op::Quotient, {a, b});
}

const Term *Terms::remainder(const Term *a, const Term *b) {
    if (b == zero_) return opaque();
    if (a->op == Op::Constant && b->op == Op::Constant) return constant(a->value % b->value);
    if (b->op == Op::Constant && commonFactorOf(a) % b->value == 0) return zero_;
    return a->range.within({0, b->range.low - 1}) ? a : intern(Op::Remainder, {a, b});
}

const Term *Terms::bitwise(Op op, const Term *a, const Term *b) {
    if (a->op == Op::Constant || (b->op != Op::Constant && a->id > b->id)) std::swap(a, b);
    if (a->op == Op::Constant) {
        if (op == Op::BitAnd) return constant(a->value & b->value);
        return constant(op == Op::BitOr ? a->value | b->value : a->value ^ b->value);
    }
    if (b == zero_) return op == Op::BitAnd ? zero_ : a;
    if (a->isTruthValue() && b->isTruthValue() && op != Op::BitXor) return op == Op::BitAnd ? both(a, b) : either(a, b);
    if (op == Op::BitAnd && b->op == Op::Constant) {
        const auto lowBits = [&](Int count) { return intern(Op::Wrap, {a}, count); };
        if (isPowerOfTwo(b->value + 1)) return a->range.within({0, b->value}) ? a : lowBits(b->value + 1);
        if (isPowerOfTwo(-b->value)) return subtract(a, lowBits(-b->value));
    }
    return intern(op, {a, b});
}

const Term *Terms::shift(Op op, const Term *a, const Term *b) {
    if (b->op != Op::Constant) return intern(op, {a, b});
    if (b->value < 0 || b->value > 63) return opaque();
    const Int factor = Int{1} << b->value;
    if (op == Op::ShiftLeft) return scale(a, factor);
    if (a->op == Op::Constant) return constant(a->value >> b->value);
    return a->range.low >= 0 ? divide(a, constant(factor)) : intern(op, {a, b});
}

const Term *Terms::wrap(const Term *a, unsigned bits, bool isSigned) {
    const Interval type = Interval::ofType(bits, isSigned);
    if (a->range.within(type) || bits > 64) return a;
    const Int count = Int{1} << bits;
    const Term *shifted = add(a, -type.low);
    return add(shifted->op == Op::Constant ? constant(shifted->value & (count - 1))
                                           : intern(Op::Wrap, {shifted}, count),
               type.low);
}

const Term *Terms::ratio(const Term *numerator, const Term *denominator) {
    const unsigned origins = numerator->origins | denominator->origins;
    if (denominator == zero_ || !denominator->isNatural || (origins & (Data | Opaque)) != 0)
        return real(0, {numerator, denominator});
    return intern(Op::Ratio, {numerator, denominator});
}

const Term *Terms::real(unsigned origins) { return intern(Op::Real, {}, origins & ~Address); }

const Term *Terms::real(Int operation, llvm::ArrayRef<const Term *> operands) {
    unsigned origins = 0;
    for (const Term *operand : operands) origins |= operand->origins;
    return intern(Op::Real, operands, origins & ~Address, operation);
}

} // namespace cudalint
