#pragma once

#include <clang/Basic/Diagnostic.h>

namespace clang {
class CompilerInstance;
class LangOptions;
class Sema;
} // namespace clang

namespace cudalint {

/// The part of nvcc's dialect that `builtin/prelude.h` cannot express. Call it before anything is parsed.
void adoptNvccSemantics(clang::Sema &sema);

/// Makes `object.member` a constant if the member is a static one, whatever the object. Call it before anything uses
/// the AST, which it replaces. `language` is the new one's, and must outlive it.
void adoptNvccConstants(clang::CompilerInstance &compiler, clang::LangOptions &language);

/// Clang rejects this and nvcc does not, and the AST is none the worse for it.
bool nvccTolerates(const clang::Diagnostic &error);

} // namespace cudalint
