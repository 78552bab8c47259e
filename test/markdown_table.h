#pragma once

#include "test/process.h"

namespace cudalint::test {

/// The first row is the head. Columns are padded so that it reads well on a terminal too, and all but the first are
/// aligned as numbers.
std::string markdownTable(const std::vector<Words> &rows);

std::string withDecimals(double number, int decimals);

} // namespace cudalint::test
