#include "driver/run/temporary_folder.h"

#include "driver/platform/process.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/FileSystem.h>

#include <csignal>
#include <filesystem>
#include <unistd.h>

namespace cudalint {
namespace {

void removeFolder(const std::string &path) {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
}

void removeWhenClosed(int pipe, const std::string &path) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, nullptr);
    dup2(pipe, STDIN_FILENO);
    closefrom(STDOUT_FILENO);
    if (char byte = 0; read(STDIN_FILENO, &byte, 1) == 0) removeFolder(path);
}

} // namespace

TemporaryFolder::TemporaryFolder() {
    llvm::SmallString<256> path;
    if (llvm::sys::fs::createUniqueDirectory("cudalint", path)) return;
    std::ignore = llvm::sys::fs::setPermissions(path, llvm::sys::fs::owner_all);
    path_ = std::filesystem::absolute(path.c_str());

    try {
        const Child janitor = startCopy(Lifetime::OutlivesUs, [&](int pipe) { removeWhenClosed(pipe, path_); });
        janitor_ = janitor.process;
        lifeline_ = janitor.toIt;
    } catch (const std::system_error &) {
        // The destructor still removes it.
        return;
    }
}

TemporaryFolder::~TemporaryFolder() {
    if (!path_.empty()) removeFolder(path_);
    if (janitor_ > 0) {
        kill(janitor_, SIGKILL);
        waitFor(janitor_);
    }
    if (lifeline_ >= 0) close(lifeline_);
}

} // namespace cudalint
