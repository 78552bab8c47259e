#include "driver/project/files/file_contents.h"

#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"
#include "driver/project/text/shown_text.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/raw_ostream.h>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace cudalint {

namespace {

/// Far more than any database; a file that is merely named like one must not take all memory.
constexpr off_t largestFile = off_t{1} << 30;
/// Files that nobody asked to have linted are scanned too, so a huge one must cost little.
constexpr off_t mostScanned = off_t{16} << 20;

std::string lastError() { return std::generic_category().message(errno); }

/// Returns the cause of a failure, or nothing.
std::string readOpenFile(int descriptor, off_t mostBytes, std::string &bytes) {
    struct stat status{};
    if (fstat(descriptor, &status) != 0) return lastError();
    if (!S_ISREG(status.st_mode)) return "not a regular file";
    if (status.st_size > largestFile) return "larger than 1 GB";
    bytes.resize(std::min(status.st_size, mostBytes));
    size_t done = 0;
    while (done < bytes.size()) {
        const ssize_t count = read(descriptor, bytes.data() + done, bytes.size() - done);
        if (count == 0) break;
        if (count < 0 && errno != EINTR) return lastError();
        if (count > 0) done += count;
    }
    bytes.resize(done);
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    return {};
}

std::string readFile(const std::string &file, off_t mostBytes, std::string &bytes) {
    // Without O_NONBLOCK, opening a FIFO waits for a writer.
    const int descriptor = open(file.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) return lastError();
    std::string cause = readOpenFile(descriptor, mostBytes, bytes);
    close(descriptor);
    return cause;
}

} // namespace

std::string contentsIfReadable(const std::string &file) {
    std::string bytes;
    if (!readFile(file, mostScanned, bytes).empty()) bytes.clear();
    return bytes;
}

std::string requiredContents(const std::string &file, std::string_view role) {
    std::string bytes;
    if (const std::string cause = readFile(file, largestFile, bytes); !cause.empty())
        throw InputError(file + ": cannot read the " + std::string(role) + ": " + cause);
    // Windows PowerShell's `>` writes UTF-16.
    const llvm::ArrayRef<char> raw(bytes.data(), bytes.size());
    if (std::string text;
        llvm::hasUTF16ByteOrderMark(raw) && raw.size() % 2 == 0 && llvm::convertUTF16ToUTF8String(raw, text))
        return text;
    return bytes;
}

void createFile(const std::string &path, std::string_view bytes) {
    std::error_code error = llvm::sys::fs::create_directories(parentOf(path));
    if (!error) {
        llvm::raw_fd_ostream file(path, error, llvm::sys::fs::CD_CreateNew);
        if (!error) {
            file << bytes;
            file.close();
            error = file.error();
            file.clear_error();
            if (error) std::ignore = llvm::sys::fs::remove(path);
        }
    }
    if (error == std::errc::file_exists)
        throw InputError(displayPath(path) + ": there is one already; nothing was changed");
    if (error) throw InputError(displayPath(path) + ": " + error.message());
}

} // namespace cudalint
