#pragma once

#include "analysis/queries/replay/replay.h"

namespace cudalint {

struct Aim {
    TermList tests;
    /// A run that fails these tests says nothing of the fault, even if it gets to the same events.
    bool isEssential = false;
};

/// The first remainder in an offset of what varies by what does not; null if there is none.
const Term *periodicPartOf(const Term *offset, int depth = 3);

/// Takes from a kernel's code the conditions on its inputs under which more of it happens: a branch is taken, a loop
/// with a barrier repeats, or an index under `%` comes round again.
class Aims {
public:
    Aims(const KernelRun &kernel, const Events &events);

    /// Gives up those that the replay has met.
    void strikeOff(const Replay &replay);
    /// Nothing when none is left, or enough were tried.
    std::optional<Aim> next();

private:
    TermList testsOfInputs(const Term *guard) const;
    TermList takeFirst(Events &wanted, llvm::function_ref<TermList(const Event &)> testsFor);
    TermList testsToRepeat(const Event &barrier) const;
    TermList testsToComeRound(const Event &write) const;

    const KernelRun &kernel_;
    Events unseen_;
    Events unrepeated_;
    Events updates_;
    size_t tried_ = 0;
};

} // namespace cudalint
