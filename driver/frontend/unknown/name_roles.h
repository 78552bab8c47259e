#pragma once

#include "analysis/syntax/name_role.h"
#include "analysis/syntax/tokens.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace cudalint {

/// What the compiler knows at a name.
struct NameContext {
    bool isInFunction;
    /// Whether another name, given by its parts, is that of a variable or a constant. Nothing if it is not declared.
    llvm::function_ref<std::optional<bool>(llvm::ArrayRef<llvm::StringRef>)> isValue;
};

/// `name` is one of the tokens.
NameRole roleOf(llvm::ArrayRef<RawToken> tokens, const RawToken &name, const NameContext &context);

/// It only brings in a name from elsewhere, by `using` or as the alias of a namespace.
bool isInUsingDeclaration(llvm::ArrayRef<RawToken> tokens, const RawToken &name);

/// A keyword or a qualifier of CUDA that starts a declaration, and cannot follow the name of a type.
bool startsDeclaration(llvm::StringRef word);

} // namespace cudalint
