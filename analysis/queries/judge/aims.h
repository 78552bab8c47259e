#pragma once

#include "analysis/queries/replay/replay.h"

namespace cudalint {

/// Takes from a kernel's code the conditions on its inputs under which more of it happens: a branch is taken, a loop
/// with a barrier repeats, or an index under `%` comes round again.
class Aims {
public:
    Aims(const KernelRun &kernel, const Events &events);

    /// Gives up those that the replay has met.
    void strikeOff(const Replay &replay);
    /// Nothing when none is left, or enough were tried.
    std::optional<TermList> next();

private:
    TermList testsOfInputs(const Term *guard) const;
    TermList takeFirst(Events &wanted, llvm::function_ref<TermList(const Event &)> testsFor);
    TermList testsToRepeat(const Event &barrier) const;
    TermList testsToComeRound(const Event &write) const;

    const KernelRun &kernel_;
    Events unseen_;
    Events unrepeated_;
    Events globalWrites_;
    size_t tried_ = 0;
};

} // namespace cudalint
