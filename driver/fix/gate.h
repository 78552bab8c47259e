#pragma once

#include "driver/run/linter.h"

namespace cudalint {

/// Fixes that are tried together, and what comes of them.
struct Trial {
    Findings findings;
    EditSet edits;
    /// The texts of the edited files, before the edits.
    std::map<std::string, llvm::StringRef> texts;
    /// The translation units that include an edited file, without the edits and with them.
    std::vector<const Linted *> before;
    std::vector<Linted> after;
};

struct Objection {
    std::string reason;
    /// An index into the trial's findings; nothing if it could be any of them.
    std::optional<size_t> culprit;
};

/// What speaks against the trial: a compiler error or a finding that an edit causes, or a finding that its fix leaves.
/// What an edit only uncovers does not.
std::vector<Objection> objectionsTo(const Trial &trial);

/// The finding's check repairs it in memory, so it may hide errors of the compiler.
bool unblocks(const Finding &finding);

} // namespace cudalint
