#pragma once

#include "checks/analysis/api_table.h"

#include <clang/AST/DeclCXX.h>

namespace cudalint {

struct VectorOf {
    clang::QualType element;
    Space space;
};

/// `std::vector` and Thrust's vectors. The space is unknown with an allocator of the project's own.
std::optional<VectorOf> asVector(clang::QualType type);

bool isSmartPointer(clang::QualType type);
/// What a `std::unique_ptr` with the default deleter deletes; null for any other type.
clang::QualType solelyDeletedType(clang::QualType type);

/// The call operator of a `std::unique_ptr`'s deleter, if that is an empty class of the project.
const clang::CXXMethodDecl *statelessDeleterOf(clang::QualType type);

/// The element of an iterator into a `std::vector`, or of a `thrust::device_ptr`; null for any other type.
clang::QualType pointeeOfIterator(clang::QualType type);

} // namespace cudalint
