#include "fixits/replace_file.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/raw_ostream.h>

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
    // Only root may give a file away. For anyone else it becomes theirs, as with any editor that saves by renaming.
    std::ignore = fs::changeFileOwnership(descriptor, original.getUser(), original.getGroup());
    return fs::setPermissions(descriptor, original.permissions());
}

bool holds(const std::string &path, std::string_view expected) {
    const auto buffer = llvm::MemoryBuffer::getFile(path, /*IsText=*/false, false, /*IsVolatile=*/true);
    return buffer && std::string_view((*buffer)->getBuffer()) == expected;
}

} // namespace

std::optional<std::string> replaceFile(const std::string &path, std::string_view expected, std::string_view contents) {
    fs::file_status original;
    if (const std::error_code error = fs::status(path, original)) return error.message();
    if ((original.permissions() & fs::all_write) == 0 || !fs::can_write(path)) return "it is read-only";

    auto temporary = fs::TempFile::create(path + ".cudalint-%%%%%%");
    if (!temporary) return llvm::toString(temporary.takeError());
    std::optional<std::string> obstacle;
    if (const std::error_code error = fill(temporary->FD, contents, original))
        obstacle = error.message();
    else if (!holds(path, expected))
        obstacle = "it changed while it was being linted";
    if (obstacle) {
        llvm::consumeError(temporary->discard());
        return obstacle;
    }
    if (llvm::Error error = temporary->keep(path)) return llvm::toString(std::move(error));
    return std::nullopt;
}

} // namespace cudalint
