#pragma once

#include "analysis/trace/trace.h"
#include "checks/unit.h"

namespace cudalint {

/// Turns the `n / b` that gives a launch its shape into `(n + b - 1) / b`. Nothing if it is no division of integers.
std::optional<Fix> roundUp(const Unit &unit, const Event &launch, const clang::BinaryOperator *division);

} // namespace cudalint
