#pragma once

#include "analysis/ir/module.h"

namespace cudalint::ir {

/// The first thing that is wrong with it; empty if nothing is. The interpreter and the printer rely on all of this.
std::string faultOf(const Module &module);

} // namespace cudalint::ir
