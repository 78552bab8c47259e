#pragma once

#include "analysis/syntax/tokens.h"

namespace cudalint {

/// One branch of an `#if`, as it is written.
struct Branch {
    /// `if`, `ifdef`, `elif`, `else`...
    llvm::StringRef directive;
    llvm::ArrayRef<RawToken> condition;
    /// From its `#` to that of the directive which ends it.
    unsigned begin;
    unsigned end;
};

/// From `#if` to `#endif`.
using Conditional = std::vector<Branch>;

/// In the order of their starts, so each comes before those inside it.
std::vector<Conditional> conditionalsIn(const Tokens &tokens);

} // namespace cudalint
