#include "driver/cli/output_file.h"

#include "checks/wording.h"
#include "driver/project/input_error.h"
#include "fixits/replace_file.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>

#include <filesystem>

namespace cudalint {

namespace {

void write(const std::string &file, llvm::sys::fs::CreationDisposition disposition, const std::string &text) {
    std::error_code error;
    llvm::raw_fd_ostream out(file.empty() ? "-" : file, error, disposition);
    if (!error) {
        (out << text).flush();
        error = out.error();
        out.clear_error();
    }
    if (error) throw InputError(phrase("{0}: {1}", file.empty() ? "standard output" : file, error.message()));
}

} // namespace

void writeOutput(const std::string &file, const std::string &text) {
    write(file, llvm::sys::fs::CD_CreateAlways, text);
}

void writeNewFile(const std::string &file, const std::string &text) { write(file, llvm::sys::fs::CD_CreateNew, text); }

void saveFile(const std::string &file, const std::string &text) {
    // A full disk then leaves an empty file, and not half of one.
    if (!llvm::sys::fs::exists(file)) writeOutput(file, "");
    if (!llvm::sys::fs::is_regular_file(file)) return writeOutput(file, text);
    const auto old = llvm::MemoryBuffer::getFile(file, /*IsText=*/false, false, /*IsVolatile=*/true);
    if (!old) throw InputError(phrase("{0}: {1}", file, old.getError().message()));
    if (const auto obstacle = replaceFile(std::filesystem::canonical(file), (*old)->getBuffer(), text))
        throw InputError(phrase("{0}: {1}", file, *obstacle));
}

} // namespace cudalint
