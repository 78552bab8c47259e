#pragma once

#include "driver/project/flags/compile_flags.h"

#include <llvm/Support/VirtualFileSystem.h>

namespace cudalint {

/// `disk`, with the headers where it has nothing. As they have no real path, no finding or edit is placed in them.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
withGeneratedHeaders(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> disk, llvm::ArrayRef<GeneratedHeader> headers);

} // namespace cudalint
