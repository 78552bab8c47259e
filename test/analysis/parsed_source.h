#pragma once

#include "checks/unit.h"
#include "driver/project/toolkit/toolkit.h"

namespace cudalint::test {

/// Parses the text as a CUDA file, which must have no errors. With no toolkit, the built-in declarations are used.
void parseSource(const std::string &text, const std::optional<Toolkit> &toolkit,
                 llvm::function_ref<void(const Unit &)> use);

} // namespace cudalint::test
