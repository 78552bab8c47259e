#pragma once

#include "analysis/syntax/parsed_file.h"

#include <set>

namespace cudalint {

/// Definitions, as they follow `#define`, for the names that stand where only a macro can and that a missing header
/// must have defined: an export mark, a line that registers something, the head of a test or of a loop.
std::set<std::string> lostMacrosOf(const ParsedFile &file);

} // namespace cudalint
