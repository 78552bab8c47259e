#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cudalint {

std::string_view withoutQuotes(std::string_view value);

/// Splits at commas as nvcc does: not within double quotes, and `\,` is a comma and `\"` a quote.
std::vector<std::string> splitNvccList(std::string_view value);
/// `A=1,B` is two macros. What nvcc would tear into pieces that are no macros, like `F(a,b)=a`, is meant as one.
std::vector<std::string> splitNvccMacros(std::string_view value);
/// `NAME`, `NAME=...` or `NAME(...)...`, on one line.
bool isMacroDefinition(std::string_view text);

/// `gnu++17` for `gnu++1z`; empty for what is no C++ standard.
std::string normalStandard(std::string_view value);
/// The `arch=` of a `-gencode` value, which is what sets `__CUDA_ARCH__`.
std::string_view virtualArchitectureOf(std::string_view value);
/// Clang's option for the value of `-march=` or of `/arch:`; empty for a processor that it may not know.
std::string processorOption(std::string_view value);
std::string msvcProcessorOption(std::string_view value);

} // namespace cudalint
