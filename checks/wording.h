#pragma once

#include <llvm/Support/FormatVariadic.h>

#include <string>

namespace cudalint {

/// `phrase("'{0}' holds {1} bytes", name, size)`.
template <class... Values> std::string phrase(const char *pattern, Values &&...values) {
    return llvm::formatv(/*Validate=*/false, pattern, std::forward<Values>(values)...).str();
}

/// "1 byte", "2 bytes".
inline std::string counted(long long count, std::string_view noun) {
    return phrase("{0} {1}{2}", count, noun, count == 1 ? "" : "s");
}

} // namespace cudalint
