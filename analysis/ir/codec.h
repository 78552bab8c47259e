#pragma once

#include "analysis/ir/module.h"

#include <string_view>

namespace cudalint::ir {

/// Bytes for a pipe or the cache, which only this very build reads back. Files below the one `root` come back
/// below the other.
std::string encodeModule(const Module &module, std::string_view root = "");

/// Nothing if the bytes are damaged, cut short or of something else. Verify the module before it is interpreted.
std::optional<Module> decodeModule(std::string_view bytes, std::string_view root = "");

} // namespace cudalint::ir
