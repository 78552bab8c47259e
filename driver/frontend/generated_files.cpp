#include "driver/frontend/generated_files.h"

#include <llvm/Support/MemoryBuffer.h>

namespace cudalint {

namespace vfs = llvm::vfs;

llvm::IntrusiveRefCntPtr<vfs::FileSystem> withGeneratedHeaders(llvm::IntrusiveRefCntPtr<vfs::FileSystem> disk,
                                                               llvm::ArrayRef<GeneratedHeader> headers) {
    if (headers.empty()) return disk;
    auto memory = llvm::makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
    for (const GeneratedHeader &header : headers)
        memory->addFile(header.path, 0, llvm::MemoryBuffer::getMemBufferCopy(header.text));
    auto both = llvm::makeIntrusiveRefCnt<vfs::OverlayFileSystem>(memory);
    both->pushOverlay(std::move(disk));
    return both;
}

} // namespace cudalint
