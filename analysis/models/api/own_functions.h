#pragma once

#include "analysis/engine/model.h"
#include "analysis/models/own_function.h"

#include <memory>

namespace cudalint {

/// Takes each function for the one of CUDA's that the configuration says it acts like. Events refer to its rows.
std::unique_ptr<Model> makeModelOf(const std::vector<OwnFunction> &functions);

} // namespace cudalint
