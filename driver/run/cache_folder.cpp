#include "driver/run/cache_folder.h"

#include "checks/wording.h"
#include "driver/frontend/disk_view.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/xxhash.h>

#include <filesystem>
#include <fstream>

namespace cudalint {
namespace {

namespace fs = std::filesystem;

constexpr llvm::StringLiteral entryExtension = ".cudalint-entry";
constexpr llvm::StringLiteral partExtension = ".cudalint-part";
constexpr size_t digestSize = 32;

/// Reading marks the file as used.
std::unique_ptr<llvm::MemoryBuffer> load(const std::string &path) {
    if (!llvm::sys::fs::is_regular_file(path)) return nullptr;
    auto buffer = llvm::MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
    std::error_code ignored;
    fs::last_write_time(path, fs::file_time_type::clock::now(), ignored);
    return buffer ? std::move(*buffer) : nullptr;
}

bool store(const std::string &path, std::initializer_list<llvm::StringRef> pieces) {
    llvm::SmallString<256> part;
    llvm::sys::fs::createUniquePath("%%%%%%%%", part, /*MakeAbsolute=*/false);
    const std::string partPath = path + "." + part.c_str() + partExtension.str();
    std::ofstream out(partPath, std::ios::binary);
    for (const llvm::StringRef piece : pieces) out << std::string_view(piece);
    out.close();
    std::error_code error;
    if (out) fs::rename(partPath, path, error);
    if (out && !error) return true;
    fs::remove(partPath, error);
    return false;
}

} // namespace

std::string digestOf(llvm::StringRef bytes) {
    const llvm::XXH128_hash_t hash = llvm::xxh3_128bits(llvm::arrayRefFromStringRef(bytes));
    return phrase("{0:x-16}{1:x-16}", hash.high64, hash.low64);
}

std::string CacheFolder::defaultPath() {
    llvm::SmallString<256> path;
    return llvm::sys::path::cache_directory(path) ? path.str().str() + "/cudalint" : "";
}

bool CacheFolder::isWritable() const {
    return !llvm::sys::fs::create_directories(folder_) && llvm::sys::fs::is_directory(folder_) &&
           llvm::sys::fs::can_write(folder_);
}

std::optional<std::string> CacheFolder::read(const std::string &name) const {
    const auto buffer = load(folder_ + "/" + name + entryExtension.str());
    if (!buffer) return std::nullopt;
    const llvm::StringRef bytes = buffer->getBuffer().substr(digestSize);
    if (buffer->getBuffer().take_front(digestSize) != digestOf(name + digestOf(bytes))) return std::nullopt;
    return bytes.str();
}

bool CacheFolder::write(const std::string &name, llvm::StringRef bytes) const {
    return store(folder_ + "/" + name + entryExtension.str(), {digestOf(name + digestOf(bytes)), bytes});
}

std::string CacheFolder::headerPath(const std::string &name) const {
    return folder_ + "/" + name + prefixExtension.str();
}

bool CacheFolder::hasHeader(const std::string &name) const {
    const auto buffer = load(headerPath(name));
    return buffer && digestOf(buffer->getBuffer()) == name;
}

std::string CacheFolder::writeHeader(llvm::StringRef bytes) const {
    const std::string name = digestOf(bytes);
    return store(headerPath(name), {bytes}) ? name : "";
}

uint64_t CacheFolder::shrinkTo(uint64_t bytes) const {
    std::vector<std::tuple<fs::file_time_type, uint64_t, fs::path>> entries;
    uint64_t total = 0;
    std::error_code error;
    for (fs::directory_iterator entry(folder_, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const std::string extension = entry->path().extension();
        std::error_code gone;
        const uint64_t size = entry->file_size(gone);
        if (gone || !llvm::is_contained<llvm::StringRef>({entryExtension, partExtension, prefixExtension}, extension))
            continue;
        entries.emplace_back(entry->last_write_time(gone), size, entry->path());
        total += size;
    }
    std::ranges::sort(entries);
    uint64_t freed = 0;
    for (const auto &[used, size, path] : entries)
        if ((total - freed > bytes || bytes == 0) && fs::remove(path, error)) freed += size;
    return freed;
}

} // namespace cudalint
