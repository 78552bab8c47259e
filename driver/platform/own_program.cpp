#include "driver/platform/own_program.h"

#include <llvm/Support/FileSystem.h>

namespace cudalint {

const std::string &ownProgramPath() {
    static const std::string path = llvm::sys::fs::getMainExecutable("cudalint", nullptr);
    return path;
}

std::string ownProgramImage() { return "/proc/self/exe"; }

} // namespace cudalint
