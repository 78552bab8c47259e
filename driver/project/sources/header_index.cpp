#include "driver/project/sources/header_index.h"

#include "driver/project/files/paths.h"

#include <algorithm>
#include <tuple>

namespace cudalint {

void HeaderIndex::add(const Folder &folder, const FolderEntry &entry) {
    byLowerCaseName_[llvm::StringRef(entry.name).lower()].push_back({&folder, &entry});
}

std::vector<HeaderIndex::Match> HeaderIndex::matches(std::string_view includer, std::string_view spelled) const {
    const std::string slashed = withForwardSlashes(spelled);
    // `<version>` or `<format>` is a standard header, and not a script or a note of that name.
    if (slashed.find_first_of("./") == std::string::npos) return {};
    const auto named = byLowerCaseName_.find(llvm::StringRef(fileNameOf(slashed)).lower());
    if (named == byLowerCaseName_.end()) return {};

    const std::string suffix = absoluteFrom("/", slashed);
    // Steps down count double: a common folder higher up is likelier meant than a private one of a sibling.
    using Rank = std::tuple<bool, int, Distance, std::string>;
    std::vector<std::pair<Rank, Match>> ranked;
    for (const Match &match : named->second) {
        std::string path = childOf(match.folder->path, match.entry->name);
        if (path == includer || !llvm::StringRef(path).ends_with_insensitive(suffix)) continue;
        const bool otherCase = !path.ends_with(suffix);
        const Distance distance = distanceBetween(parentOf(includer), match.folder->path);
        ranked.emplace_back(
            Rank(otherCase, distance.up == 0 ? 0 : distance.up + 2 * distance.down, distance, std::move(path)), match);
    }
    std::ranges::sort(ranked, {}, &std::pair<Rank, Match>::first);
    std::vector<Match> result;
    result.reserve(ranked.size());
    for (const auto &[rank, match] : ranked) result.push_back(match);
    return result;
}

} // namespace cudalint
