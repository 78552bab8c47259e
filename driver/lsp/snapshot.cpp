#include "driver/lsp/snapshot.h"

#include "driver/config/configuration.h"
#include "driver/project/builds/database_search.h"
#include "driver/project/files/paths.h"

#include <llvm/ADT/STLExtras.h>

#include <sys/stat.h>

namespace cudalint::lsp {
namespace {

constexpr Snapshot::Time absent;
constexpr Snapshot::Time unknown = Snapshot::Time::max();
/// File times come from a coarser clock.
constexpr std::chrono::milliseconds clockTick(10);

Snapshot::Time stampOf(const std::string &path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return absent;
    return Snapshot::Time(std::chrono::seconds(status.st_ctim.tv_sec) +
                          std::chrono::nanoseconds(status.st_ctim.tv_nsec));
}

} // namespace

Snapshot::Snapshot(std::string file, std::string root, const std::set<std::string> &filesRead, Time started)
    : file_(std::move(file)), root_(std::move(root)) {
    std::set<std::string> files = settingsFiles();
    files.insert(filesRead.begin(), filesRead.end());
    for (const std::string &path : files) {
        const Time stamp = stampOf(path);
        stamps_[path] = started - clockTick <= stamp && stamp <= Time::clock::now() ? unknown : stamp;
    }
}

std::set<std::string> Snapshot::settingsFiles() const {
    std::set<std::string> files;
    FolderTree tree;
    for (std::string_view path = file_; path.size() > 1;) {
        path = parentOf(path);
        files.insert(childOf(path, configurationFileName));
        if (root_.empty() || !isBelow(path, root_)) continue;
        const Folder &folder = tree.folder(path);
        for (std::string &database : findDatabases(tree, folder)) files.insert(std::move(database));
        for (const FolderEntry &entry : folder.entries)
            if (entry.kind == FileKind::VisualStudioProject) files.insert(folder.pathOf(entry));
    }
    return files;
}

bool Snapshot::hasChanged() const {
    return llvm::any_of(stamps_, [](const auto &file) { return stampOf(file.first) != file.second; }) ||
           llvm::any_of(settingsFiles(), [&](const std::string &path) { return !stamps_.contains(path); });
}

} // namespace cudalint::lsp
