#pragma once

#include "analysis/syntax/parsed_file.h"

namespace cudalint {

/// One of its qualifiers, or a macro that gives it, is written under a test of `__CUDA_ARCH__`. So the host's side may
/// have a function or variable of this name in another space.
bool mayDifferOnHost(const ParsedFile &file, const clang::Decl *declaration);

} // namespace cudalint
