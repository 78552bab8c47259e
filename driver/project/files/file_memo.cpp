#include "driver/project/files/file_memo.h"

#include "driver/project/files/paths.h"

#include <llvm/Support/DataExtractor.h>
#include <llvm/Support/EndianStream.h>
#include <llvm/Support/xxhash.h>

#include <sys/stat.h>

#include <array>
#include <ctime>

namespace cudalint {
namespace {

/// A second write within one tick of the file system's clock would leave the status as it is. FAT ticks every two.
constexpr time_t secondsToSettle = 3;

} // namespace

/// Nothing for a link, and for a file that has only just changed.
std::optional<uint64_t> FileMemo::stampOf(const std::string &path) {
    struct stat status{};
    if (lstat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode) ||
        std::max(status.st_ctim.tv_sec, status.st_mtim.tv_sec) > std::time(nullptr) - secondsToSettle)
        return std::nullopt;
    // A folder can be moved, and a link put in its place, with no change to the files in it.
    const auto [folder, isNew] = realFolders_.try_emplace(parentOf(path));
    if (isNew) folder->second = realPathOf(std::string(parentOf(path)));
    const std::array<int64_t, 7> parts = {static_cast<int64_t>(status.st_dev),
                                          static_cast<int64_t>(status.st_ino),
                                          status.st_size,
                                          status.st_mtim.tv_sec,
                                          status.st_mtim.tv_nsec,
                                          status.st_ctim.tv_sec,
                                          status.st_ctim.tv_nsec};
    return llvm::xxh3_64bits(llvm::StringRef(reinterpret_cast<const char *>(parts.data()), sizeof parts)) ^
           llvm::xxh3_64bits(folder->second);
}

FileMemo::Topic &FileMemo::topicNamed(llvm::StringRef name) {
    if (const auto known = topics_.find(name); known != topics_.end()) return known->second;
    Topic &topic = topics_[name.str()];
    const std::string bytes = load_(name);
    const llvm::DataExtractor reader(bytes, /*IsLittleEndian=*/true, sizeof(void *));
    for (uint64_t offset = 0; offset < bytes.size();) {
        Note &note = topic.notes[reader.getCStrRef(&offset)];
        note.stamp = reader.getU64(&offset);
        const uint64_t size = reader.getU64(&offset);
        note.bytes = reader.getBytes(&offset, size);
    }
    return topic;
}

std::string FileMemo::recall(llvm::StringRef topicName, const std::string &path,
                             llvm::function_ref<std::string()> workOut) {
    const auto [looked, isNew] = stamps_.try_emplace(path);
    if (isNew) looked->second = stampOf(path);
    const std::optional<uint64_t> stamp = looked->second;
    if (!stamp) return workOut();
    Topic &topic = topicNamed(topicName);
    if (const auto known = topic.notes.find(path); known != topic.notes.end() && known->second.stamp == stamp)
        return known->second.bytes;
    topic.hasChanged = true;
    std::string bytes = workOut();
    topic.notes[path] = {*stamp, bytes};
    return bytes;
}

void FileMemo::save(llvm::function_ref<void(llvm::StringRef topic, llvm::StringRef bytes)> store) const {
    for (const auto &[name, topic] : topics_) {
        if (!topic.hasChanged) continue;
        std::string bytes;
        llvm::raw_string_ostream out(bytes);
        for (const auto &[path, note] : topic.notes) {
            out << path << '\0';
            llvm::support::endian::write<uint64_t>(out, {note.stamp, note.bytes.size()}, llvm::endianness::little);
            out << note.bytes;
        }
        store(name, bytes);
    }
}

} // namespace cudalint
