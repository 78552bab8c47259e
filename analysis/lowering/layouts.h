#pragma once

#include "analysis/lowering/context.h"

namespace cudalint::lowering {

/// It is complete, it compiled, and it is no pattern. False for null.
bool hasLayout(const clang::RecordDecl *record);
std::optional<ir::Layout> layoutOf(Context &context, const clang::RecordDecl *record);

/// In bytes. Nothing for what is no field of a class with a layout.
std::optional<int64_t> offsetOfField(const clang::ValueDecl *member);
/// Of a direct base that is not virtual.
std::optional<int64_t> offsetOfBase(const clang::CXXRecordDecl *record, const clang::CXXRecordDecl *base);

} // namespace cudalint::lowering
