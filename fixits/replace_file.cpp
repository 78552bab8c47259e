#include "fixits/replace_file.h"

#include <llvm/Support/Error.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FileUtilities.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/raw_ostream.h>

#include <fcntl.h>
#include <filesystem>
#include <unistd.h>

namespace cudalint {
namespace {

namespace fs = llvm::sys::fs;

std::error_code fill(int descriptor, std::string_view contents, const fs::file_status &original) {
    llvm::raw_fd_ostream out(descriptor, /*shouldClose=*/false);
    out << contents;
    out.flush();
    const std::error_code error = out.error();
    out.clear_error();
    if (error) return error;
    // A network disk may say only now that it is full.
    if (fsync(descriptor) != 0) return llvm::errnoAsErrorCode();
    // Only root may give a file away. For anyone else it becomes theirs, as with any editor that saves by renaming.
    std::ignore = fs::changeFileOwnership(descriptor, original.getUser(), original.getGroup());
    return fs::setPermissions(descriptor, original.permissions());
}

bool holds(const std::string &path, std::string_view expected) {
    const auto buffer = llvm::MemoryBuffer::getFile(path, /*IsText=*/false, false, /*IsVolatile=*/true);
    return buffer && std::string_view((*buffer)->getBuffer()) == expected;
}

} // namespace

std::optional<std::string> obstacleToReplacing(const std::string &path) {
    fs::file_status status;
    if (const std::error_code error = fs::status(path, status)) return error.message();
    if ((status.permissions() & fs::all_write) == 0 || !fs::can_write(path)) return "it is read-only";
    if (const std::error_code error =
            fs::access(std::filesystem::path(path).parent_path().string(), fs::AccessMode::Write))
        return "cannot write in its folder: " + error.message();
    return std::nullopt;
}

std::optional<std::string> replaceFile(const std::string &path, std::string_view expected, std::string_view contents) {
    fs::file_status original;
    if (const std::error_code error = fs::status(path, original)) return error.message();
    if (std::optional<std::string> obstacle = obstacleToReplacing(path)) return obstacle;

    // Not LLVM's TempFile: it reads a '%' in the path as a wildcard, and writes in place if it cannot rename.
    std::string temporary = std::filesystem::path(path).replace_filename(".cudalint-XXXXXX");
    const int descriptor = mkostemp(temporary.data(), O_CLOEXEC);
    if (descriptor < 0) return "cannot write in its folder: " + llvm::errnoAsErrorCode().message();
    const llvm::FileRemover remover(temporary);
    const std::error_code unwritten = fill(descriptor, contents, original);
    close(descriptor);
    if (unwritten) return unwritten.message();
    if (!holds(path, expected)) {
        // Another run may have made the same fix.
        if (holds(path, contents)) return std::nullopt;
        return "it changed while it was being linted";
    }
    if (const std::error_code error = fs::rename(temporary, path)) return error.message();
    return std::nullopt;
}

} // namespace cudalint
