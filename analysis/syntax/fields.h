#pragma once

#include "analysis/syntax/parsed_file.h"

#include <llvm/ADT/DenseSet.h>

namespace cudalint {

/// It is a field of the project, and a pointer or one of the handles that CUDA makes a number.
bool canOwn(const clang::FieldDecl *field);
/// It has such a field, and a constructor that the project wrote.
bool mayOwnFromConstruction(const clang::CXXRecordDecl *record);
/// `Class::field`; for an unnamed struct, with the name of its typedef.
std::string qualifiedNameOf(const clang::FieldDecl *field);

/// Which fields keep the value that a constructor gave them, as far as one unit can tell.
class FieldChanges {
public:
    explicit FieldChanges(const ParsedFile &file) : file_(file) {}

    /// No code outside its class and this unit can change it, and here only the constructors and the destructor may.
    bool isSettled(const clang::FieldDecl *field);

private:
    void addChangesIn(const clang::FunctionDecl *function);

    const ParsedFile &file_;
    /// By their location, which an instance shares with its template.
    std::optional<llvm::DenseSet<clang::SourceLocation>> changed_;
};

} // namespace cudalint
