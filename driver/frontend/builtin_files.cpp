#include "driver/frontend/builtin_files.h"

#include <llvm/Support/MemoryBuffer.h>

namespace cudalint {

bool isStandIn(llvm::StringRef path) {
    const auto isBelow = [&](const char *folder) { return path.starts_with(folder); };
    return path.consume_front(builtinRoot) &&
           llvm::any_of(std::array{"libraries/", "include/thrust/", "include/cub/", "include/cuda/"}, isBelow);
}

bool isOfPytorch(llvm::StringRef header) {
    return header.contains('/') &&
           llvm::is_contained({"torch", "ATen", "c10", "c10d", "THC", "pybind11"}, header.split('/').first);
}

std::optional<std::string> libraryStandInFor(llvm::StringRef header) {
    const std::string name = "libraries/" + (isOfPytorch(header) ? "pytorch.h" : header.str());
    if (llvm::none_of(builtinFiles(), [&](const BuiltinFile &file) { return file.name == name; })) return std::nullopt;
    return std::string(builtinRoot) + name;
}

llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> withBuiltinFiles(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> disk) {
    auto memory = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
    for (const BuiltinFile &file : builtinFiles())
        memory->addFile(llvm::Twine(builtinRoot) + file.name, 0, llvm::MemoryBuffer::getMemBuffer(file.text));
    auto both = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(std::move(disk));
    both->pushOverlay(memory);
    return both;
}

} // namespace cudalint
