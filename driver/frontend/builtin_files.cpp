#include "driver/frontend/builtin_files.h"

#include <llvm/Support/MemoryBuffer.h>

namespace cudalint {

llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> withBuiltinFiles(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> disk) {
    auto memory = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
    for (const BuiltinFile &file : builtinFiles())
        memory->addFile(llvm::Twine(builtinRoot) + file.name, 0, llvm::MemoryBuffer::getMemBuffer(file.text));
    auto both = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(std::move(disk));
    both->pushOverlay(memory);
    return both;
}

} // namespace cudalint
