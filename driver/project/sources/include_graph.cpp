#include "driver/project/sources/include_graph.h"

#include "driver/project/files/file_contents.h"
#include "driver/project/files/paths.h"
#include "driver/project/sources/source_scan.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {

IncludeGraph::IncludeGraph(FolderTree &tree, const std::vector<const Folder *> &folders, FileMemo *memo)
    : tree_(tree), memo_(memo) {
    for (const Folder *folder : folders)
        for (const FolderEntry &entry : folder->entries)
            if (entry.kind == FileKind::Header || entry.kind == FileKind::CudaHeader ||
                entry.kind == FileKind::CudaSource || entry.kind == FileKind::HostSource)
                index_.add(*folder, entry);
}

IncludeGraph::File *IncludeGraph::file(std::string_view path) {
    const auto [place, isNew] = files_.try_emplace(path);
    if (isNew) place->second.path = path;
    return &place->second;
}

IncludeGraph::File *IncludeGraph::resolve(const File &includer, const std::string &spelled) {
    const std::string_view home = parentOf(includer.path);
    if (spelled.find_first_of("/\\") == std::string::npos) {
        const Folder &folder = tree_.folder(home);
        if (const FolderEntry *entry = folder.find(spelled); entry && !entry->isFolder)
            return file(folder.pathOf(*entry));
    } else {
        const std::string path = absoluteFrom(home, withForwardSlashes(spelled));
        const Folder &folder = tree_.folder(parentOf(path));
        if (const FolderEntry *entry = folder.find(fileNameOf(path)); entry && !entry->isFolder)
            return file(realPathOf(path));
    }
    for (const auto [folder, entry] : index_.matches(includer.path, spelled))
        if (!leavesRepository(home, folder->path)) return file(folder->pathOf(*entry));
    return nullptr;
}

bool IncludeGraph::leavesRepository(std::string_view from, std::string_view to) {
    for (; !isBelow(to, from); from = parentOf(from))
        if (tree_.folder(from).isRepository) return true;
    return false;
}

std::string IncludeGraph::scanned(const File &file, llvm::StringRef topic,
                                  llvm::function_ref<std::string(std::string_view)> scan) {
    if (file.unsavedText) return scan(*file.unsavedText);
    const auto workOut = [&] { return scan(contentsIfReadable(file.path)); };
    return memo_ ? memo_->recall(topic, file.path, workOut) : workOut();
}

void IncludeGraph::scan(File &file) {
    file.scanned = true;
    const std::string lines =
        scanned(file, "includes", [](std::string_view source) { return llvm::join(scanIncludes(source), "\n"); });
    for (const llvm::StringRef line : llvm::split(lines, '\n')) {
        if (line.empty()) continue;
        const std::string spelled = line.str();
        if (spelled.starts_with("hip/") || spelled.starts_with("hip_runtime")) file.includesHip = true;
        if (File *included = resolve(file, spelled))
            file.includes.push_back(included);
        else
            file.notFound.push_back(spelled);
    }
}

IncludeGraph::Files IncludeGraph::reachedFrom(File *start) {
    Files reached = {start};
    for (std::vector<File *> pending = {start}; !pending.empty();) {
        File *next = pending.back();
        pending.pop_back();
        if (!next->scanned) scan(*next);
        for (File *included : next->includes)
            if (reached.insert(included).second) pending.push_back(included);
    }
    return reached;
}

bool IncludeGraph::reachesDeviceCode(File *start) {
    return llvm::any_of(reachedFrom(start), [this](File *file) {
        const auto scan = [](std::string_view source) { return scanForDeviceCode(source) ? "yes" : ""; };
        if (!file->holdsDeviceCode) file->holdsDeviceCode = !scanned(*file, "device code", scan).empty();
        return *file->holdsDeviceCode;
    });
}

const NameScan &IncludeGraph::namesIn(File *file) {
    const auto scan = [](std::string_view source) { return bytesOf(scanNames(source)); };
    if (!file->names) file->names = nameScanIn(scanned(*file, "names", scan));
    return *file->names;
}

bool IncludeGraph::callsCuda(File *start) {
    const NameScan &own = namesIn(start);
    const auto isUsed = [&](NameKey wrapper) { return own.mentions(wrapper); };
    return own.callsCuda || llvm::any_of(reachedFrom(start),
                                         [&](File *header) { return llvm::any_of(namesIn(header).wrappers, isUsed); });
}

bool IncludeGraph::reachesHip(File *start) {
    return llvm::any_of(reachedFrom(start), [](const File *file) { return file->includesHip; });
}

} // namespace cudalint
