#pragma once

#include "analysis/syntax/qualifiers.h"
#include "analysis/syntax/syntax.h"

#include <llvm/ADT/DenseSet.h>

namespace cudalint {

/// Which of the project's functions run on the device, and what they may call.
class DeviceCode {
public:
    explicit DeviceCode(const ParsedFile &file);

    /// A kernel or a `__device__` function, or another function that these call, directly or not.
    bool runsOnDevice(const clang::FunctionDecl *function) const;
    /// Device code makes this call, and nvcc does not let it.
    bool isRejected(const Call &call) const;
    /// The compiler stumbled over the head of its declaration, so a qualifier may be lost.
    bool hasDoubtfulQualifiers(const clang::FunctionDecl *function) const;
    /// It tests `__CUDA_ARCH__`, so on the host it is not what the device side's AST shows.
    bool isInArchBranch(const clang::FunctionDecl *function) const;
    /// Its own body uses `threadIdx`, an intrinsic or something else that only the device has. Returns that use.
    const clang::Expr *deviceOnlyUseIn(const clang::FunctionDecl *function) const;
    /// The same, also through the unmarked functions that it calls.
    bool needsDevice(const clang::FunctionDecl *function) const;

private:
    const ParsedFile &file_;
    llvm::DenseSet<const clang::FunctionDecl *> onDevice_;
    llvm::DenseMap<const clang::FunctionDecl *, const clang::Expr *> deviceOnlyUse_;
    llvm::DenseSet<const clang::FunctionDecl *> needsDevice_;
};

/// A template of the standard library that stands in for a math function on mixed or integer arguments.
bool isMathTemplate(const clang::FunctionDecl *function);

/// The compiler folds the expression, or one around it, to a constant, so nothing of it is left at run time.
bool isFolded(const clang::ASTContext &ast, const clang::Expr *expression, const Nesting *around);

} // namespace cudalint
