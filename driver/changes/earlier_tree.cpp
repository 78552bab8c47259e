#include "driver/changes/earlier_tree.h"

#include "driver/project/builds/database_search.h"
#include "driver/project/files/file_contents.h"
#include "driver/project/input_error.h"
#include "driver/project/planning/planner.h"
#include "driver/report/repository.h"

#include <llvm/Support/MemoryBuffer.h>
#include <nlohmann/json.hpp>

#include <filesystem>

namespace cudalint {
namespace {

namespace fs = std::filesystem;

bool isCode(const std::string &path) {
    return isScript(path) ||
           llvm::is_contained({FileKind::CudaSource, FileKind::CudaHeader, FileKind::HostSource, FileKind::Header},
                              kindOfFile(path));
}

bool mayHaveBeenRead(const std::string &path) {
    return isScript(path) || kindOfFile(path) != FileKind::Other || path.ends_with(".in") || path.ends_with(".props") ||
           fileNameOf(path) == "meson.build";
}

std::string withoutCarriageReturns(llvm::StringRef text) {
    std::string kept = text.str();
    std::erase(kept, '\r');
    return kept;
}

std::string asJsonHasIt(const std::string &path) {
    const std::string quoted =
        nlohmann::json(path).dump(-1, ' ', /*ensure_ascii=*/true, nlohmann::json::error_handler_t::replace);
    return quoted.substr(1, quoted.size() - 2);
}

/// It replaces a whole path or the start of one, and not the middle of a longer one.
std::string withPath(llvm::StringRef text, const std::string &from, const std::string &to) {
    std::string result;
    for (size_t at = text.find(from); at != llvm::StringRef::npos; at = text.find(from)) {
        result += text.take_front(at);
        text = text.drop_front(at + from.size());
        const llvm::StringRef word = llvm::StringRef(result).substr(result.find_last_of(" \t\n\"'=,;(") + 1);
        const bool isWhole =
            !word.contains('/') && (text.empty() || llvm::StringRef("/\\\"' \t\r\n,;)").contains(text[0]));
        result += isWhole ? to : from;
    }
    return result += text;
}

} // namespace

EarlierTree::EarlierTree(const GitRepository &repository, const std::string &commit, ConfiguredLinter &linter,
                         llvm::ArrayRef<Linted> results)
    : repository_(repository), top_(realPathOf(folder_.path())) {
    if (folder_.path().empty()) throw InputError("--changed-since: cannot make a temporary folder");
    const std::string &root = repository.root();
    std::map<std::string, std::string> blobs = repository.filesIn(commit);
    for (const auto &[path, configuration] : linter.configurations().read()) blobs.erase(path);

    const Selection &selection = linter.planner().selection();
    std::set<std::string> wanted = linter.planner().filesRead();
    std::erase_if(wanted, [](const std::string &path) { return fileNameOf(path) != databaseName; });
    for (const std::string &path : linter.filesRead(results))
        if (isBelow(path, root)) wanted.insert(realPathOf(path));
    for (const Folder *folder : selection.folders) {
        if (!isBelow(folder->path, root)) continue;
        addFolder(folder->path);
        for (const FolderEntry &entry : folder->entries)
            if (!entry.isFolder && !entry.isLink && mayHaveBeenRead(folder->pathOf(entry)))
                wanted.insert(folder->pathOf(entry));
    }
    addFolder(root);
    if (isBelow(workingFolder(), root)) addFolder(workingFolder());

    // Sources that are new have no earlier self. A new header does no harm, since nothing old includes it.
    for (const SelectedFile &file : llvm::concat<const SelectedFile>(llvm::make_second_range(selection.files),
                                                                     selection.nearby, selection.scripts))
        if (!blobs.contains(file.path) && repositoryAround(parentOf(file.path)) == root) files_.insert(file.path);
    for (const auto &[path, blob] : blobs) {
        if (std::error_code error; !mayHaveBeenRead(path) || fs::exists(fs::symlink_status(path, error))) continue;
        add(path, repository.contentsOf(blob));
        changed_.push_back(path);
    }
    for (const std::string &path : wanted)
        if (!files_.contains(path) && !folders_.contains(path)) addCurrent(path, blobs[path]);
    linkTheRest();
}

void EarlierTree::addFolder(std::string_view path) {
    fs::create_directories(copyOf(std::string(path)));
    while (folders_.emplace(path).second) path = parentOf(path);
}

void EarlierTree::add(const std::string &path, llvm::StringRef bytes) {
    addFolder(parentOf(path));
    files_.insert(path);
    createFile(copyOf(path), isCode(path) ? bytes.str() : redirected(bytes));
}

void EarlierTree::addCurrent(const std::string &path, const std::string &blob) {

    const auto file = llvm::MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
    if (!file) return;
    const llvm::StringRef current = (*file)->getBuffer();
    if (blob.empty() || isBlob(blob, current) || isBlob(blob, withoutCarriageReturns(current)))
        return add(path, current);
    add(path, repository_.contentsOf(blob));
    changed_.push_back(path);
}

/// This comes last, so that nothing is written through a link.
void EarlierTree::linkTheRest() const {
    for (const std::string &folder : folders_) {
        std::error_code unlisted;
        for (const fs::directory_entry &entry : fs::directory_iterator(folder, unlisted)) {
            const std::string path = entry.path();
            if (folders_.contains(path) || files_.contains(path)) continue;
            std::error_code dangling;
            const std::string target = fs::canonical(entry, dangling);
            const bool isInCopy = folders_.contains(target) || files_.contains(target);
            if (!dangling) fs::create_symlink(isInCopy ? copyOf(target) : target, copyOf(path));
        }
    }
}

std::string EarlierTree::redirected(llvm::StringRef text) const {
    const std::string &root = repository_.root();
    const std::string plain = withPath(text, root, copyOf(root));
    return asJsonHasIt(root) == root ? plain : withPath(plain, asJsonHasIt(root), asJsonHasIt(copyOf(root)));
}

} // namespace cudalint
