#pragma once

#include <clang/AST/DeclTemplate.h>

namespace clang {
class Sema;
} // namespace clang

namespace cudalint {

/// Instantiates a function template and all that it needs, after the parse. Errors are nobody's fault, so they are not
/// shown: the result is null then.
const clang::FunctionDecl *instantiateQuietly(clang::Sema &sema, const clang::FunctionTemplateDecl *pattern,
                                              llvm::ArrayRef<clang::TemplateArgument> arguments);

} // namespace cudalint
