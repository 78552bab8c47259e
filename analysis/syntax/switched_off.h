#pragma once

#include "analysis/syntax/span.h"
#include "analysis/syntax/tokens.h"

// CUDA code that the AST does not have, found by its tokens.

namespace cudalint {

class ParsedFile;

/// The first qualifier, launch or call of the runtime among them; null if there is none.
const RawToken *firstCudaToken(llvm::ArrayRef<RawToken> tokens);

struct UnreadKernel {
    Span name;
    Span extent;
    /// Otherwise the parser lost it.
    bool isSwitchedOff;
};

/// Those of the project's files that the unit reads. The other branch of an `#if` whose own has kernels is left out.
std::vector<UnreadKernel> unreadKernels(const ParsedFile &file);

/// Where the main file's CUDA code starts, if all of it is under an `#if` that is false.
Span switchedOffCudaCode(const ParsedFile &file);

} // namespace cudalint
