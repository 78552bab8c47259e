#pragma once

#include "test/process.h"

#include <map>

namespace cudalint::test {

/// By the heads of the columns.
using TsvRow = std::map<std::string, std::string>;

/// The rows below the head. Throws if the head lacks one of `columns`, or a row has another number of cells.
std::vector<TsvRow> readTsvFile(const std::string &file, const Words &columns);

/// Empty parts are kept.
Words splitAt(char separator, const std::string &text);

} // namespace cudalint::test
