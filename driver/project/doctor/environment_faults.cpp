#include "driver/project/doctor/environment_faults.h"

#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"
#include "driver/project/toolkit/toolkit.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

#include <cstdlib>

namespace cudalint {

namespace {

namespace fs = llvm::sys::fs;

/// Empty for a good folder.
std::string flawOfTemporaryFolder(llvm::StringRef folder) {
    if (folder.contains(';')) return "is a ';' list and not one folder";
    // A drive letter shows a Windows nvcc, which reads the variable in the system's code page.
    if (hasDriveLetter(folder) && !llvm::isASCII(folder)) return "is not ASCII, as nvcc on Windows needs it to be";
    if (!fs::exists(folder)) return "does not exist";
    if (!fs::is_directory(folder)) return "is not a folder";
    // Permissions do not tell of a read-only file system.
    llvm::SmallString<256> probe;
    if (const std::error_code error = fs::createUniqueFile(childOf(folder, "cudalint-%%%%%%%%"), probe))
        return "cannot be written to (" + error.message() + ")";
    return fs::remove(probe) ? "does not let files be deleted" : "";
}

bool holdsToolkit(const std::string &folder) {
    try {
        return findToolkit(folder).has_value();
    } catch (const InputError &) {
        return false;
    }
}

} // namespace

SetupFaults findEnvironmentFaults() {
    SetupFaults faults;
    auto add = [&](const llvm::Twine &variable, const char *value, const llvm::Twine &flaw, const char *wanted) {
        faults.push_back({(variable + " is '" + value + "', which " + flaw).str(),
                          ("set " + variable + " to " + wanted + ", or unset it").str()});
    };
    for (const char *variable : {"TMPDIR", "TEMP", "TMP"})
        if (const char *value = std::getenv(variable); value && *value)
            if (const std::string flaw = flawOfTemporaryFolder(value); !flaw.empty())
                add(variable, value, flaw, "one existing, writable folder for nvcc's intermediate files");
    for (const char *variable : {"CUDA_PATH", "CUDA_HOME"})
        if (const char *value = std::getenv(variable); value && *value && !holdsToolkit(value))
            add(variable, value, "holds no CUDA toolkit", "the folder above include/cuda_runtime.h");
    return faults;
}

} // namespace cudalint
