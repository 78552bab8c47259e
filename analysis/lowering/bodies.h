#pragma once

#include "analysis/lowering/context.h"

namespace cudalint::lowering {

/// Nothing for a function that is not defined here, a pattern, or one that did not compile.
std::optional<ir::Body> bodyOf(Context &context, const ir::Function &function);
/// Nothing unless it is static and has an initializer.
std::optional<ir::Body> initializerOf(Context &context, const ir::Variable &variable);

} // namespace cudalint::lowering
