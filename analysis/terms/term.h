#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/SmallVector.h>

#include <optional>
#include <string>

namespace cudalint {

struct Region;

/// Wide enough for the true result of any operation on C++'s integers.
using Int = __int128;

std::string toString(Int value);

struct Interval {
    /// Stands for no bound. Sums of a few of these do not overflow.
    static constexpr Int far = Int{1} << 100;

    Int low = -far;
    Int high = far;

    static Interval ofType(unsigned bits, bool isSigned);
    bool within(const Interval &other) const { return low >= other.low && high <= other.high; }
};

/// Where the unknowns in a term come from. It decides what may be said of the term.
enum Origin : uint8_t {
    /// A thread index or a loop counter. Each of its values occurs, so a fault may pick one.
    Ranging = 1,
    /// A parameter, a field or a result from code not in sight. The caller keeps its side of the contract.
    Supplied = 2,
    /// Loaded from a buffer.
    Data = 4,
    /// The evaluator gave up. Nothing is reported that rests on this.
    Opaque = 8,
    /// Where a region starts.
    Address = 16,
    /// Never assigned. It is opaque too.
    Unset = 32,
    /// The result of an atomic or of a volatile load, by which threads may signal to each other. It is data too.
    Contended = 64,
    /// Whether a call of CUDA failed, in a run that follows errors. It is supplied too.
    Status = 128,
};

enum class Op : uint8_t {
    Constant,
    Symbol,
    /// `value` plus the operands, each times its coefficient.
    Sum,
    Product,
    /// These two round towards zero, as in C++.
    Quotient,
    Remainder,
    BitAnd,
    BitOr,
    BitXor,
    ShiftLeft,
    ShiftRight,
    /// The operand modulo `value`, and never negative.
    Wrap,
    /// Condition, then, else.
    Choice,
    /// Truth values, which are 0 or 1.
    IsNegative,
    IsZero,
    Not,
    And,
    /// Floating point: the exact quotient of two integers, as in `ceil(n / 256.0)`.
    Ratio,
    /// Any other number. In a kernel its operands tell what it was computed from, and its coefficient how.
    Real,
};

/// A shared, immutable expression over the integers. Equal terms are one object, and polynomials have one form, so
/// `n * sizeof(float)` and `4 * n` are the same pointer. A pointer is a region's address plus a byte offset.
struct Term {
    Op op;
    uint8_t origins = 0;
    /// It is not negative if its unknowns are not, which is so for ordinary inputs.
    bool isNatural = false;
    /// Terms are numbered as they are made.
    unsigned id = 0;
    /// The id of its newest unknown that may be another each time that its expression is evaluated.
    unsigned newestVarying = 0;
    /// Its nodes, counted as a tree.
    unsigned weight = 1;
    Int value = 0;
    Interval range;
    llvm::SmallVector<const Term *, 2> operands;
    llvm::SmallVector<Int, 1> coefficients;
    /// Of a symbol, for witnesses alone. The result of `f()` is called that until a variable holds it.
    mutable std::string name;
    /// Of an address.
    Region *region = nullptr;
    /// Of data in a kernel: the address that it was loaded from, or a `Real` of what it was computed from.
    const Term *source = nullptr;
    mutable const Term *negation = nullptr;

    bool is(Int constant) const { return op == Op::Constant && value == constant; }
    std::optional<Int> constant() const { return op == Op::Constant ? std::optional(value) : std::nullopt; }
    bool has(unsigned origin) const { return (origins & origin) != 0; }
    bool isReal() const { return op == Op::Ratio || op == Op::Real; }
    bool isTruthValue() const { return range.within({0, 1}); }
};

/// The coefficient of a `Real` whose operands are condition, then and else.
constexpr Int realChoice = -1;
/// From here on, the coefficient of a `Real` stands for a function and not for an operator.
constexpr Int firstRealFunction = 64;

using TermList = llvm::SmallVector<const Term *, 8>;

/// The parts of a conjunction; none for truth.
TermList conjunctsOf(const Term *condition);
/// Its symbols, oldest first.
TermList symbolsOf(const Term *term);
/// It was computed from `part`, also by way of operations that are not modelled.
bool restsOn(const Term *value, const Term *part);
/// Of a polynomial: the largest number that divides it whatever its unknowns are.
Int commonFactorOf(const Term *term);

} // namespace cudalint
