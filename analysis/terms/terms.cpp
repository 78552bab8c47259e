#include "analysis/terms/terms.h"

#include <bit>
#include <llvm/ADT/STLExtras.h>

namespace cudalint {
namespace {

/// A heavier term would only slow the solver down, so it is given up.
constexpr unsigned heaviestTerm = 4000;

Int clamped(Int value) { return std::clamp(value, -Interval::far, Interval::far); }

Int times(Int a, Int b) {
    Int product = 0;
    if (__builtin_mul_overflow(a, b, &product)) return (a < 0) == (b < 0) ? Interval::far : -Interval::far;
    return clamped(product);
}

Interval times(const Interval &a, const Interval &b) {
    const auto [low, high] =
        std::minmax({times(a.low, b.low), times(a.low, b.high), times(a.high, b.low), times(a.high, b.high)});
    return {low, high};
}

Interval rangeOf(const Term &term) {
    const auto at = [&](size_t index) { return term.operands[index]->range; };
    Interval range{term.value, term.value};
    switch (term.op) {
    case Op::Constant: return range;
    case Op::Sum:
        for (size_t i = 0; i < term.operands.size(); ++i) {
            const Interval part = times(at(i), {term.coefficients[i], term.coefficients[i]});
            range = {range.low + part.low, range.high + part.high};
        }
        return {range.low < -Interval::far / 2 ? -Interval::far : clamped(range.low),
                range.high > Interval::far / 2 ? Interval::far : clamped(range.high)};
    case Op::Product:
        range = {1, 1};
        for (const Term *factor : term.operands) range = times(range, factor->range);
        return range;
    case Op::Quotient:
        if (at(1).low <= 0) return {};
        return {at(0).low / (at(0).low < 0 ? at(1).low : at(1).high),
                at(0).high / (at(0).high < 0 ? at(1).high : at(1).low)};
    case Op::Remainder: {
        const Int largest = std::max(at(1).high, -at(1).low) - 1;
        return {at(0).low < 0 ? -largest : 0, std::min(largest, std::max<Int>(at(0).high, 0))};
    }
    case Op::BitAnd:
        if (at(0).low < 0 && at(1).low < 0) return {};
        return {0, std::min(at(0).low < 0 ? Interval::far : at(0).high, at(1).low < 0 ? Interval::far : at(1).high)};
    case Op::BitOr:
    case Op::BitXor: return at(0).low < 0 || at(1).low < 0 ? Interval() : Interval{0, clamped(at(0).high + at(1).high)};
    case Op::ShiftRight: return {std::min<Int>(at(0).low, 0), std::max<Int>(at(0).high, 0)};
    case Op::Wrap: return {0, term.value - 1};
    case Op::Choice: return {std::min(at(1).low, at(2).low), std::max(at(1).high, at(2).high)};
    case Op::IsNegative:
    case Op::IsZero:
    case Op::Not:
    case Op::And: return {0, 1};
    default: return {};
    }
}

bool isNatural(const Term &term) {
    if (term.range.low >= 0) return true;
    const auto nonNegative = [](Int value) { return value >= 0; };
    return term.value >= 0 && llvm::all_of(term.coefficients, nonNegative) &&
           llvm::all_of(term.operands, [](const Term *operand) { return operand->isNatural; });
}

} // namespace

Terms::Terms() : zero_(constant(0)), one_(constant(1)) {}

Term &Terms::create(Op op) {
    const unsigned id = nextId();
    return terms_.emplace_back(Term{.op = op, .id = id});
}

const Term *Terms::constant(Int value) {
    return clamped(value * 2) == value * 2 ? intern(Op::Constant, {}, value) : opaque();
}

const Term *Terms::symbol(unsigned origins, std::string name, Interval range, bool varies) {
    return range.low == range.high ? constant(range.low) : unfoldedSymbol(origins, std::move(name), range, varies);
}

const Term *Terms::unfoldedSymbol(unsigned origins, std::string name, Interval range, bool varies, const Term *source) {
    Term &term = create(Op::Symbol);
    term.source = source;
    term.origins = origins;
    term.name = std::move(name);
    term.range = range;
    term.isNatural = true;
    term.newestVarying = varies ? term.id : 0;
    return &term;
}

const Term *Terms::addressOf(Region *region, bool mayBeNull) {
    const Term *address = symbol(Address, "", {mayBeNull ? 0 : 1 << 12, Int{1} << 48}, /*varies=*/false);
    terms_.back().region = region;
    return address;
}

const Term *Terms::intern(Op op, llvm::ArrayRef<const Term *> operands, Int value, llvm::ArrayRef<Int> coefficients) {
    uint64_t hash = static_cast<uint64_t>(op);
    const auto mix = [&](uint64_t part) { hash = (std::rotl(hash, 23) ^ part) * 0x9E3779B97F4A7C15; };
    mix(static_cast<uint64_t>(value));
    for (const Term *operand : operands) mix(reinterpret_cast<uintptr_t>(operand));
    for (const Int coefficient : coefficients) mix(static_cast<uint64_t>(coefficient));
    // The map keeps the largest keys for itself.
    size_t key = hash >> 1;
    for (; const Term *known = interned_.lookup(key); ++key)
        if (known->op == op && known->value == value && operands.equals(known->operands) &&
            coefficients.equals(known->coefficients))
            return known;

    Term &term = create(op);
    term.value = value;
    term.operands.assign(operands.begin(), operands.end());
    term.coefficients.assign(coefficients.begin(), coefficients.end());
    for (const Term *operand : operands) {
        term.origins |= operand->origins;
        term.newestVarying = std::max(term.newestVarying, operand->newestVarying);
        term.weight = std::min(term.weight + operand->weight, heaviestTerm);
    }
    if (op == Op::Real) term.origins = static_cast<uint8_t>(value);
    term.range = rangeOf(term);
    term.isNatural = isNatural(term);
    // A guard keeps its conjuncts, and a pointer its regions, however heavy they get.
    if (term.weight == heaviestTerm && op == Op::Real) return real(term.origins);
    if (term.weight == heaviestTerm && op != Op::And && op != Op::Not && !term.has(Address) && !term.isReal())
        return symbol(Opaque, "", term.range);
    interned_[key] = &term;
    return &term;
}

const Term *Terms::rebuild(const Term *term, llvm::ArrayRef<const Term *> operands) {
    const Term *result = term->op == Op::Sum ? constant(term->value) : one_;
    switch (term->op) {
    case Op::Sum:
        for (size_t i = 0; i < operands.size(); ++i) result = combine(result, operands[i], term->coefficients[i]);
        return result;
    case Op::Product:
        for (const Term *factor : operands) result = multiply(result, factor);
        return result;
    case Op::Quotient: return divide(operands[0], operands[1]);
    case Op::Remainder: return remainder(operands[0], operands[1]);
    case Op::BitAnd:
    case Op::BitOr:
    case Op::BitXor: return bitwise(term->op, operands[0], operands[1]);
    case Op::ShiftLeft:
    case Op::ShiftRight: return shift(term->op, operands[0], operands[1]);
    case Op::Wrap:
        return wrap(operands[0], term->value >> 64 ? 64 : std::countr_zero(static_cast<uint64_t>(term->value)), false);
    case Op::Choice: return choose(operands[0], operands[1], operands[2]);
    case Op::IsNegative: return isNegative(operands[0]);
    case Op::IsZero: return isZero(operands[0]);
    case Op::Not: return negate(operands[0]);
    case Op::And: return all(operands);
    case Op::Ratio: return ratio(operands[0], operands[1]);
    default: return term;
    }
}

const Term *Terms::substitute(const Term *term, Substitution &replacements) {
    if (const Term *known = replacements.lookup(term)) return known;
    TermList operands;
    for (const Term *operand : term->operands) operands.push_back(substitute(operand, replacements));
    const Term *result = llvm::equal(operands, term->operands) ? term : rebuild(term, operands);
    return replacements[term] = result;
}

} // namespace cudalint
