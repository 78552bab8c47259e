#pragma once

#include <clang/Basic/Diagnostic.h>

namespace clang {
class Sema;
}

namespace cudalint {

/// The part of nvcc's dialect that `builtin/prelude.h` cannot express. Call it before anything is parsed.
void adoptNvccSemantics(clang::Sema &sema);

/// Clang rejects this and nvcc does not, and the AST is none the worse for it.
bool nvccTolerates(const clang::Diagnostic &error);

} // namespace cudalint
