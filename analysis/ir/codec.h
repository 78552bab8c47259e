#pragma once

#include "analysis/ir/module.h"

#include <string_view>

namespace cudalint::ir {

/// Bytes for a pipe or the cache, which only this very build reads back.
std::string encodeModule(const Module &module);

/// Nothing if the bytes are damaged, cut short or of something else. Verify the module before it is interpreted.
std::optional<Module> decodeModule(std::string_view bytes);

} // namespace cudalint::ir
