#include "driver/frontend/unknown/submodules.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>

namespace cudalint {

std::string emptySubmoduleFor(llvm::StringRef header, const std::string &root, DiskView &disk) {
    namespace path = llvm::sys::path;
    const DiskView::Entry &list = disk.look(root + "/.gitmodules");
    for (const llvm::StringRef line : llvm::split(list.contents ? list.contents->getBuffer() : "", '\n')) {
        const auto [key, value] = line.split('=');
        const llvm::StringRef folder = value.trim();
        const auto namesIt = [&](llvm::StringRef part) {
            return path::stem(part).equals_insensitive(path::filename(folder));
        };
        if (key.trim() == "path" && llvm::any_of(llvm::split(header, '/'), namesIt) &&
            !disk.look(root + "/" + folder.str() + "/.git").status)
            return folder.str();
    }
    return "";
}

} // namespace cudalint
