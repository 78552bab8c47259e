#include "driver/report/github_line_hash.h"

#include "checks/wording.h"
#include "driver/project/text/utf8.h"

#include <llvm/ADT/SmallVector.h>
#include <llvm/Support/ConvertUTF.h>

#include <map>

namespace cudalint {
namespace {

using Units = llvm::SmallVector<llvm::UTF16, 0>;

/// A line's hash is a polynomial over this many units from its start.
constexpr size_t unitsPerHash = 100;
constexpr uint64_t base = 37;
constexpr llvm::UTF16 endOfFile = 0xFFFF;

/// UTF-16 without blanks and tabs, with each line end as LF, and padded so that the last line has its full count.
Units hashedUnitsOf(llvm::StringRef text) {
    Units all;
    llvm::convertUTF8ToUTF16String(asUtf8(text), all);
    Units kept;
    llvm::UTF16 previous = 0;
    for (const llvm::UTF16 unit : all) {
        const bool endsCrLf = std::exchange(previous, unit) == '\r' && unit == '\n';
        if (unit != ' ' && unit != '\t' && !endsCrLf) kept.push_back(unit == '\r' ? '\n' : unit);
    }
    kept.push_back(endOfFile);
    kept.append(unitsPerHash - 1, 0);
    return kept;
}

} // namespace

std::vector<std::string> githubLineHashesOf(llvm::StringRef text) {
    const Units units = hashedUnitsOf(text);
    std::vector<std::string> hashes;
    std::map<uint64_t, unsigned> seen;
    for (size_t start = 0; start + unitsPerHash <= units.size(); ++start) {
        if (start > 0 && units[start - 1] != '\n') continue;
        uint64_t hash = 0;
        for (const llvm::UTF16 unit : llvm::ArrayRef(units).slice(start, unitsPerHash)) hash = hash * base + unit;
        hashes.push_back(phrase("{0:x-}:{1}", hash, ++seen[hash]));
    }
    return hashes;
}

} // namespace cudalint
