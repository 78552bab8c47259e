#pragma once

#include "test/survey/arguments.h"
#include "test/survey/checkout_copy.h"

#include <functional>

namespace cudalint::test {

struct SampleOptions {
    /// Picks the sample from the candidates.
    std::function<std::vector<Mutant>(const std::vector<Mutant> &)> draw;
    /// Of ids.
    Selection selection;
    /// Checkouts at a time.
    unsigned jobs = 1;
    Words forCudalint;
};

/// Gets a mutant and the unchanged copy of its checkout, which it leaves unchanged. It is called from several threads,
/// but from one at a time for each copy.
using MutantVisitor = std::function<void(CheckoutCopy &, const Mutant &)>;

/// Draws a sample of the mutants that suit, visits each, and returns them. Throws if there is none.
std::vector<Mutant> visitSample(const std::set<std::filesystem::path> &checkouts, const SampleOptions &options,
                                const MutantVisitor &visit);

} // namespace cudalint::test
