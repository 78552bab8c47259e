#pragma once

#include "driver/run/include_scanner.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace cudalint {

/// A prefix, and what waits for it.
struct PlannedPrefix {
    /// Of the whole chain. The prelude comes before them.
    std::string includeLines;
    /// Indices of the files that use this very prefix.
    std::vector<size_t> files;
    std::vector<PlannedPrefix> longer;
    /// A guess at its milliseconds, the chain below it included.
    unsigned cost = 0;
};

struct PrefixPlan {
    std::vector<size_t> filesWithoutPrefix;
    std::vector<PlannedPrefix> prefixes;
};

/// Chooses the prefixes that pay, for files of one dialect with these leading includes. One that `isCached` is free.
/// With `willBeEdited`, a prefix pays even for one file, since that file will be linted again.
PrefixPlan planPrefixes(const std::vector<std::vector<LeadingInclude>> &files,
                        llvm::function_ref<bool(const std::string &includeLines)> isCached, bool willBeEdited);

} // namespace cudalint
