#pragma once

#include "checks/finding.h"

#include <llvm/ADT/StringRef.h>

namespace cudalint {

class Unit;

struct MisspelledQualifier {
    Span span;
    /// The function that it stands before.
    std::string declaredName;
};

/// Places where the compiler stumbled over `global`, `_global_` or the like, given "global".
std::vector<MisspelledQualifier> findMisspelled(const Unit &unit, llvm::StringRef word);

} // namespace cudalint
