#pragma once

#include <string>
#include <vector>

namespace cudalint::test {

enum class Feature { ControlFlow, Structs, Pointers, Lifetimes, Lambdas, Templates };

/// Statements that use the feature, with blanks: `$T` is one place throughout, `$P` any place, `$V` a value below 100
/// in size, `$C` a condition, `$N` 0, 1 or 2, and `$B` a block that may jump out. Every program has control flow, so
/// that has none.
std::vector<std::string> patternsOf(Feature feature);

/// The classes and functions that they name.
std::string declarationsForFeatures();

} // namespace cudalint::test
