#pragma once

#include "analysis/terms/term.h"

#include <llvm/ADT/DenseMap.h>

#include <deque>
#include <functional>

namespace cudalint {

/// How little a replay knows of a value. A result is as doubtful as its worst operand.
enum Doubt : uint16_t {
    Known,
    /// It comes from data. The number means nothing, but equal numbers stand for equal values.
    StandIn,
    /// It comes from data, and cannot be compared.
    Mixed,
    Unknown,
    /// From here on: garbage, numbered by the check that follows it to where it is used.
    FirstFlaw,
};

/// A value for each thread of a block. A list of one holds for all.
struct Lanes {
    llvm::SmallVector<int64_t, 1> values{0};
    llvm::SmallVector<uint16_t, 1> doubts{Known};

    static Lanes uniform(int64_t value, uint16_t doubt = Known) { return {{value}, {doubt}}; }
    static Lanes apart(size_t threads);

    int64_t value(size_t thread) const { return values[values.size() == 1 ? 0 : thread]; }
    uint16_t doubt(size_t thread) const { return doubts[doubts.size() == 1 ? 0 : thread]; }
    bool isKnown(size_t thread) const { return doubt(thread) == Known; }
    bool holds(size_t thread) const { return isKnown(thread) && value(thread) != 0; }
    bool mayHold(size_t thread) const { return !isKnown(thread) || value(thread) != 0; }
    bool mayHoldForAny() const;
    size_t size() const { return std::max(values.size(), doubts.size()); }
    /// Keeps one entry where all are equal.
    void compress();
};

/// Where either is known to be false, so is the result.
Lanes conjunction(const Lanes &a, const Lanes &b);

/// Computes terms for all the threads of a block at once. It keeps each result until one of its unknowns is bound anew.
class LaneEvaluator {
public:
    /// Gives the value of an input, or of data that is the same for all threads, if it has one.
    using Inputs = std::function<std::optional<int64_t>(const Term *symbol, std::optional<int64_t> address)>;

    explicit LaneEvaluator(Inputs inputs) : inputs_(std::move(inputs)) {}

    const Lanes &valueOf(const Term *term) { return compute(nodeOf(term)); }
    void bind(const Term *symbol, Lanes value);
    /// Operations on single threads so far.
    uint64_t work() const { return work_; }
    /// All threads have, by a divisor that is known.
    bool hasDividedByZero() const { return hasDividedByZero_; }

private:
    struct Node {
        const Term *term;
        llvm::SmallVector<Node *, 2> operands{};
        llvm::SmallVector<Node *, 2> users{};
        Lanes lanes{};
        bool isCurrent = false;
        bool isBound = false;
    };

    Node &nodeOf(const Term *term);
    const Lanes &compute(Node &node);
    Lanes ofSymbol(const Node &node) const;
    static void outdate(Node &node);

    Inputs inputs_;
    std::deque<Node> nodes_;
    llvm::DenseMap<const Term *, Node *> byTerm_;
    uint64_t work_ = 0;
    bool hasDividedByZero_ = false;
};

} // namespace cudalint
