#include "driver/project/builds/msbuild_wildcards.h"

#include "driver/project/files/paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

#include <fnmatch.h>

#include <algorithm>

namespace cudalint {

namespace {

namespace fs = llvm::sys::fs;
using llvm::StringRef;
using Names = llvm::SmallVector<StringRef>;

Names namesOf(StringRef path) {
    Names names;
    path.split(names, '/', -1, /*KeepEmpty=*/false);
    return names;
}

bool matchesName(StringRef pattern, StringRef name) {
    // To MSBuild, a bracket is a character like any other.
    const std::string plain = llvm::join(llvm::split(pattern, '['), "[[]");
    return fnmatch(plain.c_str(), name.str().c_str(), FNM_CASEFOLD | FNM_NOESCAPE) == 0;
}

/// For each number of the pattern's first names, whether they match all of the path.
std::vector<bool> matchesByLength(const Names &pattern, StringRef path) {
    std::vector<bool> matches(pattern.size() + 1);
    matches[0] = true;
    for (size_t at = 0; at < pattern.size(); ++at) matches[at + 1] = matches[at] && pattern[at] == "**";
    for (const StringRef name : namesOf(path)) {
        std::vector<bool> next(matches.size());
        for (size_t at = 0; at < pattern.size(); ++at)
            next[at + 1] =
                pattern[at] == "**" ? next[at] || matches[at + 1] : matches[at] && matchesName(pattern[at], name);
        matches = std::move(next);
    }
    return matches;
}

} // namespace

bool matchesWildcards(std::string_view pattern, std::string_view path) {
    if (pattern.find_first_of("*?") == std::string_view::npos) return StringRef(pattern).equals_insensitive(path);
    return matchesByLength(namesOf(pattern), path).back();
}

std::optional<std::vector<std::string>> filesMatching(const std::string &pattern) {
    constexpr size_t mostFolders = 10000;
    const std::string start(parentOf(StringRef(pattern).take_front(pattern.find_first_of("*?"))));
    const Names rest = namesOf(StringRef(pattern).drop_front(start.size()));
    const std::optional<std::string> top = findIgnoringCase(start);
    std::vector<std::string> files;
    if (!top || rest.empty()) return files;

    std::vector<std::string> folders = {""};
    for (size_t next = 0; next < folders.size(); ++next) {
        if (next == mostFolders) return std::nullopt;
        std::error_code error;
        for (fs::directory_iterator entry(*top + folders[next], error, false), end; !error && entry != end;
             entry.increment(error)) {
            const std::string relative = childOf(folders[next], fileNameOf(entry->path()));
            std::vector<bool> matches = matchesByLength(rest, relative);
            // A linked folder may lead in a circle.
            if (fs::get_file_type(entry->path(), /*Follow=*/false) == fs::file_type::directory_file) {
                if (rest.back() != "**") matches.pop_back();
                if (llvm::is_contained(matches, true)) folders.push_back(relative);
            } else if (matches.back() && fs::is_regular_file(entry->path())) {
                files.push_back(childOf(start, relative.substr(1)));
            }
        }
    }
    std::ranges::sort(files);
    return files;
}

} // namespace cudalint
