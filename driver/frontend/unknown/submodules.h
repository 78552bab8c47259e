#pragma once

#include "driver/frontend/disk_view.h"

namespace cudalint {

/// The path of the submodule that is named like a part of the header's path and is not checked out; empty if none is.
std::string emptySubmoduleFor(llvm::StringRef header, const std::string &root, DiskView &disk);

} // namespace cudalint
