#include "analysis/queries/replay/lanes.h"

#include "analysis/trace/trace.h"

namespace cudalint {
namespace {

/// Stands for what is beyond 64 signed bits.
constexpr int64_t huge = int64_t{1} << 62;

int64_t narrowed(Int value) { return static_cast<int64_t>(std::clamp<Int>(value, -huge, huge)); }
int64_t plus(int64_t a, int64_t b) { return static_cast<int64_t>(static_cast<uint64_t>(a) + static_cast<uint64_t>(b)); }
int64_t times(int64_t a, int64_t b) {
    return static_cast<int64_t>(static_cast<uint64_t>(a) * static_cast<uint64_t>(b));
}
int64_t mixed(int64_t a, int64_t b) {
    return times(plus(std::rotl(static_cast<uint64_t>(a), 29), b), 0x2545F4914F6CDD1D);
}

/// `into` becomes `operation(into, other)`, thread by thread.
template <class Number, class Operation>
void apply(llvm::SmallVectorImpl<Number> &into, const llvm::SmallVectorImpl<Number> &other, Operation operation) {
    if (other.size() == 1) {
        const Number only = other[0];
        for (Number &number : into) number = operation(number, only);
        return;
    }
    if (into.size() == 1) into.assign(other.size(), Number(into[0]));
    for (size_t i = 0; i < other.size(); ++i) into[i] = operation(into[i], other[i]);
}

template <class Operation> void fold(Lanes &into, const Lanes &other, Operation operation) {
    apply(into.values, other.values, operation);
    apply(into.doubts, other.doubts, [](uint16_t a, uint16_t b) { return std::max(a, b); });
}

void doubtAtLeast(Lanes &lanes, Doubt least) {
    for (uint16_t &doubt : lanes.doubts) doubt = std::max<uint16_t>(doubt, least);
}

void divide(Lanes &into, const Lanes &divisor, bool wantsQuotient) {
    fold(into, divisor, [&](int64_t a, int64_t b) -> int64_t {
        if (a >= 0 && b > 0 && (b & (b - 1)) == 0)
            return wantsQuotient ? a >> std::countr_zero(static_cast<uint64_t>(b)) : a & (b - 1);
        if (b == 0 || b == -1) return b == -1 && wantsQuotient ? times(a, -1) : 0;
        return wantsQuotient ? a / b : a % b;
    });
    if (llvm::is_contained(divisor.values, 0)) doubtAtLeast(into, divisor.doubts[0] == Known ? Unknown : Mixed);
}

Lanes choice(const Lanes &condition, const Lanes &then, const Lanes &otherwise) {
    if (condition.size() == 1 && condition.isKnown(0)) return condition.holds(0) ? then : otherwise;
    Lanes result = Lanes::apart(std::max({condition.size(), then.size(), otherwise.size()}));
    for (size_t i = 0; i < result.values.size(); ++i) {
        const Lanes &taken = condition.value(i) != 0 ? then : otherwise;
        result.values[i] = taken.value(i);
        result.doubts[i] = taken.doubt(i);
        if (condition.isKnown(i)) continue;
        // Garbage on one side may be what the condition is there to avoid.
        const auto [better, worse] = std::minmax({then.doubt(i), otherwise.doubt(i)});
        result.doubts[i] = std::max({condition.doubt(i), better, std::min<uint16_t>(worse, Unknown)});
    }
    result.compress();
    return result;
}

Lanes calculate(const Term &term, llvm::ArrayRef<const Lanes *> operands) {
    Lanes result = term.op == Op::Sum || term.op == Op::Constant ? Lanes::uniform(narrowed(term.value))
                   : operands.empty()                            ? Lanes()
                                                                 : *operands[0];
    const auto withRest = [&](auto operation) {
        for (const Lanes *operand : operands.drop_front()) fold(result, *operand, operation);
    };
    const auto each = [&](auto operation) {
        for (int64_t &value : result.values) value = operation(value);
    };
    switch (term.op) {
    case Op::Constant:
    case Op::Symbol: break;
    case Op::Sum:
        for (const auto &[operand, coefficient] : llvm::zip(operands, term.coefficients))
            fold(result, *operand, [factor = static_cast<int64_t>(coefficient)](int64_t a, int64_t b) {
                return plus(a, times(b, factor));
            });
        break;
    case Op::Product: withRest([](int64_t a, int64_t b) { return times(a, b); }); break;
    case Op::Quotient:
    case Op::Remainder: divide(result, *operands[1], term.op == Op::Quotient); break;
    case Op::BitAnd: withRest(std::bit_and<>()); break;
    case Op::BitOr: withRest(std::bit_or<>()); break;
    case Op::BitXor: withRest(std::bit_xor<>()); break;
    case Op::ShiftLeft: withRest([](int64_t a, int64_t b) { return b < 0 || b > 63 ? 0 : a << b; }); break;
    case Op::ShiftRight: withRest([](int64_t a, int64_t b) { return a >> std::clamp<int64_t>(b, 0, 63); }); break;
    case Op::Wrap: each([mask = narrowed(term.value) - 1](int64_t a) { return a & mask; }); break;
    case Op::Choice: return choice(*operands[0], *operands[1], *operands[2]);
    case Op::IsNegative: each([](int64_t a) { return a < 0; }); break;
    case Op::IsZero:
    case Op::Not: each([](int64_t a) { return a == 0; }); break;
    case Op::And:
        for (const Lanes *operand : operands.drop_front()) result = conjunction(result, *operand);
        break;
    case Op::Ratio:
    case Op::Real:
        if (term.op == Op::Real && operands.size() == 3 && term.coefficients[0] == realChoice)
            result = choice(*operands[0], *operands[1], *operands[2]);
        else if (operands.size() > 1)
            withRest([salt = term.coefficients.empty() ? 0 : narrowed(term.coefficients[0])](int64_t a, int64_t b) {
                return mixed(plus(a, salt), b);
            });
        doubtAtLeast(result, !operands.empty() || !term.has(Data | Opaque | Ranging) ? StandIn
                             : term.has(Opaque)                                      ? Unknown
                                                                                     : Mixed);
    }
    if (term.isTruthValue()) result.compress();
    return result;
}

} // namespace

Lanes Lanes::apart(size_t threads) {
    Lanes lanes;
    lanes.values.resize(threads);
    lanes.doubts.resize(threads);
    return lanes;
}

bool Lanes::mayHoldForAny() const {
    const auto isSet = [](auto number) { return number != 0; };
    return llvm::any_of(values, isSet) || llvm::any_of(doubts, isSet);
}

void Lanes::compress() {
    if (llvm::all_equal(values)) values.truncate(1);
    if (llvm::all_equal(doubts)) doubts.truncate(1);
}

Lanes conjunction(const Lanes &a, const Lanes &b) {
    if (a.size() == 1 && a.isKnown(0)) return a.holds(0) ? b : a;
    if (b.size() == 1 && b.isKnown(0)) return b.holds(0) ? a : b;
    Lanes result = a;
    fold(result, b, std::bit_and<>());
    if (result.doubts.size() == 1 && result.isKnown(0)) return result;
    result.doubts.resize(result.size(), uint16_t(result.doubts[0]));
    for (size_t i = 0; i < result.doubts.size(); ++i)
        if (!a.mayHold(i) || !b.mayHold(i)) result.doubts[i] = Known;
    return result;
}

LaneEvaluator::Node &LaneEvaluator::nodeOf(const Term *term) {
    if (Node *known = byTerm_.lookup(term)) return *known;
    Node &node = nodes_.emplace_back(Node{term});
    byTerm_[term] = &node;
    for (const Term *operand : term->source ? llvm::ArrayRef(term->source) : llvm::ArrayRef(term->operands)) {
        node.operands.push_back(&nodeOf(operand));
        node.operands.back()->users.push_back(&node);
    }
    return node;
}

void LaneEvaluator::outdate(Node &node) {
    for (Node *user : node.users)
        if (!user->isBound && std::exchange(user->isCurrent, false)) outdate(*user);
}

void LaneEvaluator::bind(const Term *symbol, Lanes value) {
    if (symbol->op != Op::Symbol) return;
    Node &node = nodeOf(symbol);
    if (node.isBound && node.lanes.values == value.values && node.lanes.doubts == value.doubts) return;
    node.lanes = std::move(value);
    node.isBound = node.isCurrent = true;
    outdate(node);
}

Lanes LaneEvaluator::ofSymbol(const Node &node) const {
    const Term *symbol = node.term;
    if (symbol->region) return Lanes::uniform(static_cast<int64_t>(symbol->region->id + 1) << 40);
    if (!symbol->source) {
        const std::optional<int64_t> input = inputs_(symbol, std::nullopt);
        return input ? Lanes::uniform(*input)
                     : Lanes::uniform(0, symbol->has(Data) && !symbol->has(Opaque | Contended) ? Mixed : Unknown);
    }
    Lanes result = node.operands[0]->lanes;
    if (result.size() == 1 && result.isKnown(0) && !symbol->has(Contended))
        if (const std::optional<int64_t> sample = inputs_(symbol, result.value(0))) return Lanes::uniform(*sample);
    for (int64_t &value : result.values) value = symbol->isTruthValue() ? mixed(value, 1) < 0 : mixed(value, 1);
    doubtAtLeast(result, StandIn);
    return result;
}

const Lanes &LaneEvaluator::compute(Node &node) {
    if (node.isCurrent) return node.lanes;
    llvm::SmallVector<const Lanes *, 8> operands;
    for (Node *operand : node.operands) {
        operands.push_back(&compute(*operand));
        work_ += operands.back()->size() + 16;
    }
    if (node.term->op == Op::Quotient || node.term->op == Op::Remainder)
        hasDividedByZero_ |= operands[1]->size() == 1 && !operands[1]->mayHold(0);
    node.lanes = node.term->op == Op::Symbol ? ofSymbol(node) : calculate(*node.term, operands);
    node.isCurrent = true;
    return node.lanes;
}

} // namespace cudalint
