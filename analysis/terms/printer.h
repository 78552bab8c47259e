#pragma once

#include "analysis/terms/term.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace cudalint {

/// Such as `4*n + 1`, for people. An unknown with no name shows its origin and its id, as in `data#12`, and an address
/// the name of its region. A long term is cut short with `...`.
std::string formatTerm(const Term *term, llvm::function_ref<std::string(const Region &)> nameOfRegion = nullptr);

} // namespace cudalint
