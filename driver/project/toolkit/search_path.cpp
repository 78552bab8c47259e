#include "driver/project/toolkit/search_path.h"

#include "driver/project/files/paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

#include <cstdlib>

namespace cudalint {

std::vector<std::string> programsOnPath(std::string_view name) {
    std::vector<std::string> programs;
    const char *path = std::getenv("PATH");
    for (const llvm::StringRef folder : llvm::split(path ? path : "", ':'))
        if (std::string program = childOf(folder, name); folder.starts_with("/") && llvm::sys::fs::can_execute(program))
            programs.push_back(std::move(program));
    return programs;
}

} // namespace cudalint
