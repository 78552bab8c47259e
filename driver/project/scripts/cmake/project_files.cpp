#include "driver/project/scripts/cmake/project_files.h"

#include "driver/project/files/file_contents.h"
#include "driver/project/files/paths.h"

#include <fnmatch.h>

#include <algorithm>
#include <climits>

namespace cudalint::cmake {

namespace {
constexpr size_t workOfLookUp = 200;
/// A parsed script is this much larger than its text, at worst.
constexpr size_t workOfParsedByte = 16;
} // namespace

ProjectFiles::ProjectFiles(FolderTree &tree, std::string_view top) : tree_(tree), root_(top) {
    for (std::string_view folder = top; folder != "/"; folder = parentOf(folder))
        if (tree.folder(folder).isRepository) {
            root_ = folder;
            break;
        }
}

void ProjectFiles::spend(size_t work) {
    workLeft_ -= std::min(work, workLeft_);
    if (isSpent()) throw TooMuchWork();
}

bool ProjectFiles::holds(StringRef path) const {
    return path.size() < PATH_MAX && isKnown(path) && isBelow(path, root_);
}

const FolderEntry *ProjectFiles::find(StringRef path) {
    spend(workOfLookUp);
    return holds(path) ? tree_.folder(parentOf(path)).find(fileNameOf(path)) : nullptr;
}

bool ProjectFiles::isFolder(StringRef path) {
    if (path == root_) return true;
    const FolderEntry *entry = find(path);
    return entry && entry->isFolder;
}

Value ProjectFiles::read(const std::string &path) {
    const FolderEntry *entry = find(path);
    if (!entry || entry->isFolder || !holds(realPathOf(path))) return std::nullopt;
    filesRead_.insert(path);
    std::string text = contentsIfReadable(path);
    spend(text.size() + 10 * workOfLookUp);
    std::erase(text, '\r');
    return text;
}

const Script *ProjectFiles::script(const std::string &path) {
    const auto [place, isNew] = scripts_.try_emplace(path);
    std::optional<Script> &script = place->second;
    if (const Value text = isNew ? read(path) : std::nullopt) {
        spend(text->size() * workOfParsedByte);
        script = parseScript(path, *text);
    }
    return script ? &*script : nullptr;
}

void ProjectFiles::addMatches(const std::string &folder, StringRef pattern, bool recursive, List &matches) {
    const auto [first, rest] = pattern.split('/');
    const std::string name = first.str();
    for (const FolderEntry &entry : tree_.folder(folder).entries) {
        spend(entry.name.size() + name.size());
        const bool fits = fnmatch(name.c_str(), entry.name.c_str(), 0) == 0;
        const bool canEnter = entry.isFolder && !entry.isLink && entry.name != ".git";
        if (recursive && rest.empty() && entry.isFolder) {
            if (canEnter) addMatches(childOf(folder, entry.name), pattern, true, matches);
        } else if (fits && rest.empty()) {
            spend(matches.emplace_back(childOf(folder, entry.name)).size());
        } else if (fits && canEnter) {
            addMatches(childOf(folder, entry.name), rest, recursive, matches);
        }
    }
}

List ProjectFiles::glob(StringRef pattern, bool recursive) {
    // The project's own path may have brackets in it.
    if (!holds(pattern) || pattern == root_) return {};
    const std::string_view folder = parentOf(pattern.take_front(pattern.find_first_of("*?[", root_.size())));
    List matches;
    addMatches(std::string(folder), pattern.substr(folder.size()).ltrim('/'), recursive, matches);
    std::ranges::sort(matches);
    return matches;
}

} // namespace cudalint::cmake
