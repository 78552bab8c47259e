#pragma once

#include "driver/run/linter.h"

#include <set>

namespace cudalint {

struct KernelCount {
    size_t total = 0;
    size_t analysed = 0;
};

/// What is known of the files beyond the run. Any member may be empty.
struct Surroundings {
    /// The file, and the project's files that it includes.
    std::function<std::set<std::string>(const std::string &)> closureOf;
    /// A CUDA file that is not part of the run includes this header, and so may instantiate its templates.
    std::function<bool(const std::string &)> isIncludedElsewhere;
    std::function<bool(const std::string &)> isExcluded;
};

/// Puts together how far the units of a run got, so that what one has analysed is no gap for another.
class GapLedger {
public:
    struct Account {
        KernelCount kernels;
        std::vector<Gap> gaps;
    };

    GapLedger(llvm::ArrayRef<Linted> results, const Surroundings &surroundings);

    Account accountOf(const Linted &unit);
    /// Of a header, as the best of its includers has read it.
    Account accountOf(const std::string &header, const Linted &includer);

    /// Over all the accounts that were asked for.
    KernelCount kernels() const;
    const std::set<Gap> &gaps() const { return gaps_; }
    /// By the place of each kernel that is not analysed: why.
    const std::set<Gap> &kernelGaps() const { return kernelGaps_; }

private:
    using Key = std::tuple<std::string, unsigned, std::string>;

    Account account(const Linted &unit, const std::string &file, llvm::function_ref<bool(const Span &)> belongs);

    const Surroundings &surroundings_;
    /// The best that any unit has done: null if it is analysed.
    std::map<Key, const Gap *> best_;
    std::set<Key> kernels_;
    std::set<Gap> gaps_;
    std::set<Gap> kernelGaps_;
};

} // namespace cudalint
