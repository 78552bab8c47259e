#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/ADT/StringRef.h>

#include <string>

namespace cudalint {

/// Stands in a generated header or in a macro's value for what only running the build would tell.
inline constexpr llvm::StringLiteral unknownIdentifier = "__cudalint_unknown";

/// Of a variable that a template names. As it is made, it is that of one which the build does not set.
struct TemplateValue {
    std::string text;
    /// It turns a `#cmakedefine` on.
    bool isOn = false;
    bool isKnown = true;
};

using TemplateValues = llvm::function_ref<TemplateValue(llvm::StringRef name)>;

bool isHeaderName(std::string_view path);

/// Fills in `@NAME@`, `#cmakedefine`, `#cmakedefine01`, `#mesondefine` and, unless `onlyAtSigns`, `${NAME}`. What is
/// unknown becomes `unknownIdentifier`, or leaves its macro undefined.
std::string fillTemplate(llvm::StringRef text, TemplateValues valueOf, bool onlyAtSigns = false);

/// Turns each `#undef NAME` that is one of Autoconf's blanks into a `#mesondefine`, which means the same.
std::string withAutoconfBlanksMarked(llvm::StringRef text);

/// Each word or number that holds `mark` becomes `unknownIdentifier`.
std::string withUnknownsNamed(llvm::StringRef text, char mark);

} // namespace cudalint
