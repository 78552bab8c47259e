#pragma once

#include "analysis/ir/space.h"

#include <clang/AST/Decl.h>

namespace cudalint {

/// Where a variable with static storage lives.
enum class VariableSpace { Host, Device, Constant, Shared, Managed };

/// By nvcc's rules: what any declaration says counts, a lambda takes after the function around it, and a member that
/// the compiler writes runs anywhere.
ExecutionSpace executionSpaceOf(const clang::FunctionDecl *function);
VariableSpace variableSpaceOf(const clang::VarDecl *variable);

/// Such as `__constant__`.
std::string_view spellingOf(VariableSpace space);

/// It is `threadIdx`, `blockIdx`, `blockDim`, `gridDim` or `warpSize`.
bool isBuiltinVariable(const clang::ValueDecl *declaration);
/// The name is that of a built-in variable with the components x, y and z.
bool isBuiltinVectorName(llvm::StringRef name);

/// `texture<>` or `surface<>`, from before CUDA 12.
bool isTextureReference(const clang::CXXRecordDecl *record);

/// Its name if that is a plain identifier; empty for an operator or a constructor.
llvm::StringRef identifierOf(const clang::NamedDecl *declaration);
/// The name of the outermost namespace around it.
llvm::StringRef outerNamespaceOf(const clang::Decl *declaration);
/// The toolkit, the system or our own declarations declare it.
bool isFromLibrary(const clang::Decl *declaration);

} // namespace cudalint
