#pragma once

#include "analysis/ir/module.h"

namespace cudalint::ir {

/// The part of the verifier that looks at registers, labels and what each instruction needs. Empty if all is well.
std::string faultInBody(const Body &body);

} // namespace cudalint::ir
