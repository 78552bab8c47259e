#include "driver/frontend/disk_view.h"

#include "checks/wording.h"
#include "driver/project/files/file_memo.h"
#include "driver/project/sources/header_finder.h"

#include <filesystem>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/xxhash.h>

namespace cudalint {
namespace {

namespace fs = llvm::sys::fs;
namespace vfs = llvm::vfs;

DiskView::Entry read(const std::string &path, uint64_t megabytes) {
    DiskView::Entry entry;
    const auto fail = [&](std::error_code error, const std::string &cause = "") {
        if (error != std::errc::no_such_file_or_directory && error != std::errc::not_a_directory)
            entry.obstacle = cause.empty() ? error.message() : cause;
        entry.status = error;
        entry.fingerprint = error.value();
        return std::move(entry);
    };
    fs::file_status status;
    if (const std::error_code error = fs::status(path, status)) return fail(error);
    if (fs::is_directory(status)) {
        entry.status = vfs::Status::copyWithNewName(status, path);
        return entry;
    }
    // Opening a FIFO would block, and a device may have no end.
    if (!fs::is_regular_file(status)) return fail(std::make_error_code(std::errc::not_supported), "not a regular file");
    if (status.getSize() > megabytes << 20)
        return fail(std::make_error_code(std::errc::file_too_large),
                    phrase("it is larger than {0} MB; raise --size-limit", megabytes));

    llvm::SmallString<256> realPath;
    int descriptor = -1;
    if (const std::error_code error = fs::openFileForRead(path, descriptor, fs::OF_None, &realPath)) return fail(error);
    auto contents = llvm::MemoryBuffer::getOpenFile(descriptor, path, status.getSize(), true, /*IsVolatile=*/true);
    std::ignore = fs::closeFile(descriptor);
    if (!contents) return fail(contents.getError());
    entry.status = vfs::Status::copyWithNewName(status, path);
    entry.contents = std::move(*contents);
    entry.realPath = realPath.str();
    // Where a link leads counts too, in a way that stays the same when the checkout moves.
    const std::string detour = path == entry.realPath
                                   ? "."
                                   : std::filesystem::path(entry.realPath)
                                         .lexically_relative(std::filesystem::path(path).lexically_normal())
                                         .string();
    entry.fingerprint = llvm::xxh3_64bits(entry.contents->getBuffer()) ^ llvm::xxh3_64bits(detour);
    return entry;
}

/// A FIFO or a device may bear such a name too.
bool isPrefix(const std::string &path) { return path.ends_with(prefixExtension) && fs::is_regular_file(path); }

class ViewedFile : public vfs::File {
public:
    explicit ViewedFile(const DiskView::Entry &entry) : entry_(entry) {}

    llvm::ErrorOr<vfs::Status> status() override { return entry_.status; }
    llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> getBuffer(const llvm::Twine &, int64_t, bool, bool) override {
        return llvm::MemoryBuffer::getMemBuffer(entry_.contents->getMemBufferRef());
    }
    std::error_code close() override { return {}; }

private:
    const DiskView::Entry &entry_;
};

class ViewedFileSystem : public vfs::ProxyFileSystem {
public:
    ViewedFileSystem(DiskView &view, std::string prefixFolder)
        : ProxyFileSystem(vfs::getRealFileSystem()), view_(view), prefixFolder_(std::move(prefixFolder)) {}

    llvm::ErrorOr<vfs::Status> status(const llvm::Twine &twine) override {
        const std::string path = twine.str();
        // Clang asks for a prefix's folder first. No result may depend on where the cache lies.
        return isPrefix(path) || path == prefixFolder_ ? ProxyFileSystem::status(path) : view_.look(path).status;
    }
    bool exists(const llvm::Twine &path) override { return static_cast<bool>(status(path)); }

    llvm::ErrorOr<std::unique_ptr<vfs::File>> openFileForRead(const llvm::Twine &twine) override {
        const std::string path = twine.str();
        if (isPrefix(path)) return ProxyFileSystem::openFileForRead(path);
        const DiskView::Entry &entry = view_.look(path);
        if (!entry.status) return entry.status.getError();
        if (!entry.contents) return std::make_error_code(std::errc::is_a_directory);
        return std::make_unique<ViewedFile>(entry);
    }

private:
    DiskView &view_;
    std::string prefixFolder_;
};

} // namespace

const DiskView::Entry &DiskView::look(const std::string &path) {
    const auto known = entries_.find(path);
    return known != entries_.end() ? known->second : entries_.emplace(path, read(path, fileMegabytes_)).first->second;
}

std::optional<std::string> DiskView::searchTree(const std::string &root, const std::string &includer,
                                                llvm::StringRef spelled) {
    const auto [search, isNew] = searches_.try_emplace({root, includer, spelled.str()});
    if (isNew) search->second = findHeaderInTree(root, includer, spelled).value_or("");
    return search->second.empty() ? std::nullopt : std::optional(search->second);
}

std::string DiskView::obstacleTo(llvm::StringRef name) const {
    std::string first;
    for (const auto &[path, entry] : entries_)
        if (!entry.obstacle.empty() && (path == name || path.ends_with("/" + name.str())) &&
            (first.empty() || path < first))
            first = path;
    return first.empty() ? "" : first + ": " + entries_.at(first).obstacle;
}

Dependencies DiskView::dependencies() const {
    Dependencies all{{fingerprints_.begin(), fingerprints_.end()}};
    for (const auto &[path, entry] : entries_) all.paths[path] = entry.fingerprint;
    for (const auto &[search, found] : searches_)
        all.searches.push_back({search.root, search.includer, search.spelled, found});
    return all;
}

uint64_t DiskView::fingerprintOf(const std::string &path, FileMemo &memo) {
    // What was read before may be older than the status that the memo would note beside it.
    if (const auto known = entries_.find(path); known != entries_.end()) return known->second.fingerprint;
    const auto [fingerprint, isNew] = fingerprints_.try_emplace(path);
    if (isNew)
        fingerprint->second = std::stoull(memo.recall("fingerprints up to " + std::to_string(fileMegabytes_), path,
                                                      [&] { return std::to_string(look(path).fingerprint); }));
    return fingerprint->second;
}

bool DiskView::agreesWith(const Dependencies &dependencies, FileMemo &memo) {
    return llvm::all_of(dependencies.paths,
                        [&](const auto &path) { return fingerprintOf(path.first, memo) == path.second; }) &&
           llvm::all_of(dependencies.searches, [&](const HeaderSearchResult &search) {
               return searchTree(search.root, search.includer, search.spelled).value_or("") == search.found;
           });
}

llvm::IntrusiveRefCntPtr<vfs::FileSystem> DiskView::fileSystem(const std::string &prefixFolder) {
    return llvm::makeIntrusiveRefCnt<ViewedFileSystem>(*this, prefixFolder);
}

} // namespace cudalint
