#pragma once

#include <string>
#include <string_view>

namespace cudalint {

/// A unified diff that `git apply` and `patch -p1` take. Empty if the texts are equal.
std::string unifiedDiff(std::string_view path, std::string_view before, std::string_view after);

} // namespace cudalint
