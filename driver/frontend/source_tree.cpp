#include "driver/frontend/source_tree.h"

#include "driver/frontend/dialect_repairs.h"

#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/MemoryBuffer.h>

namespace cudalint {

SourceTree::SourceTree(DiskView &disk, Overlay overlay, int toolkitVersion)
    : disk_(disk), overlay_(std::move(overlay)), toolkitVersion_(toolkitVersion) {}

llvm::StringRef SourceTree::unrepairedText(const std::string &path) const {
    if (const auto overlaid = overlay_.find(path); overlaid != overlay_.end()) return overlaid->second;
    const DiskView::Entry &entry = disk_.look(path);
    return entry.contents ? entry.contents->getBuffer() : "";
}

llvm::StringRef SourceTree::text(const std::string &path) {
    const auto [repaired, isNew] = repaired_.try_emplace(path);
    if (isNew) repaired->second = repairDialect(unrepairedText(path), toolkitVersion_);
    return repaired->second ? *repaired->second : unrepairedText(path);
}

bool SourceTree::differsFromDisk(const std::string &path) {
    const DiskView::Entry &entry = disk_.look(path);
    return !entry.contents || text(path).data() != entry.contents->getBufferStart();
}

void SourceTree::apply(const EditSet &edits) {
    for (const auto &[path, fileEdits] : edits.byFile()) {
        std::string edited = applyEdits(unrepairedText(path), fileEdits);
        overlay_[path] = std::move(edited);
        repaired_.erase(path);
    }
}

std::optional<std::string> whyNotSourceText(llvm::StringRef bytes) {
    if (llvm::hasUTF16ByteOrderMark({bytes.data(), bytes.size()})) return "it is saved as UTF-16; save it as UTF-8";
    if (bytes.rtrim('\0').contains('\0')) return "it holds null bytes, so it is binary or UTF-16 and not source text";
    return std::nullopt;
}

} // namespace cudalint
