#include "driver/run/pack.h"

#include "driver/platform/own_program.h"
#include "driver/project/files/file_contents.h"
#include "driver/project/input_error.h"
#include "driver/run/cache_folder.h"
#include "driver/run/encoding.h"

#include <llvm/Support/Compression.h>

#include <filesystem>

namespace cudalint {
namespace {

constexpr llvm::StringLiteral signature = "cudalint unit";

} // namespace

// A line each for the signature, the program, a checksum of the rest and the size of the entries; then those.
std::string bytesOf(const Pack &pack) {
    const std::string plain = encode(pack);
    llvm::SmallVector<uint8_t> packed;
    llvm::compression::zlib::compress(llvm::arrayRefFromStringRef(plain), packed,
                                      llvm::compression::zlib::BestSpeedCompression);
    const std::string rest = std::to_string(plain.size()) + "\n" + llvm::toStringRef(packed).str();
    return llvm::join_items("\n", signature, digestOf(ownBuildId()), digestOf(rest), rest);
}

Pack packFrom(std::string_view bytes, const std::string &file) {
    llvm::SmallVector<llvm::StringRef> parts;
    llvm::StringRef(bytes).split(parts, '\n', 3);
    if (parts.size() != 4 || parts[0] != signature) throw InputError(file + ": not written by 'cudalint lower'");
    if (parts[1] != digestOf(ownBuildId()))
        throw InputError(file + ": written by another build of cudalint; write it again with this one");
    const auto [sizeText, packed] = parts[3].split('\n');
    size_t size = 0;
    llvm::SmallVector<uint8_t> plain;
    if (parts[2] != digestOf(parts[3]) || sizeText.getAsInteger(10, size) ||
        llvm::errorToBool(llvm::compression::zlib::decompress(llvm::arrayRefFromStringRef(packed), plain, size)))
        throw InputError(file + ": it is damaged or cut short");
    return decode<Pack>(llvm::toStringRef(plain));
}

void mergeInto(Pack &all, Pack more) {
    for (auto &[name, bytes] : more)
        if (std::string &known = all[name]; known.size() < bytes.size()) known = std::move(bytes);
}

Pack readUnits(const std::string &path) {
    if (!std::filesystem::is_directory(path)) return packFrom(requiredContents(path, "unit"), path);
    Pack all;
    for (const std::filesystem::directory_entry &entry : std::filesystem::recursive_directory_iterator(path))
        if (const std::filesystem::path &file = entry.path(); file.extension() == unitExtension)
            mergeInto(all, packFrom(requiredContents(file, "unit"), file));
    return all;
}

} // namespace cudalint
