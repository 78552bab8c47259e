#include "test/survey/source_tree.h"

#include "test/scratch_folder.h"
#include "test/survey/source_files.h"

#include <algorithm>

namespace cudalint::test {
namespace {

namespace fs = std::filesystem;

/// Each name with the quote or bracket that opens it. One in a comment does no harm.
std::vector<std::string> includesIn(std::string_view text) {
    constexpr std::string_view word = "include";
    std::vector<std::string> names;
    for (size_t at = text.find(word, 1); at != std::string::npos; at = text.find(word, at + 1)) {
        const size_t hash = text.find_last_not_of(" \t", at - 1);
        const size_t open = text.find_first_not_of(" \t", at + word.size());
        if (hash == std::string::npos || text[hash] != '#' || open == std::string::npos) continue;
        const size_t close = text.find_first_of("\">\r\n", open + 1);
        if (close != std::string::npos && (text[open] == '"' || text[open] == '<'))
            names.emplace_back(text.substr(open, close - open));
    }
    return names;
}

/// The steps up from the includer and down to the header; fewer steps up come first.
std::pair<long, long> distanceBetween(const fs::path &includer, const fs::path &header) {
    const auto [up, down] = std::mismatch(includer.begin(), includer.end(), header.begin(), header.end());
    return {std::distance(up, includer.end()), std::distance(down, header.end())};
}

} // namespace

SourceTree::SourceTree(const fs::path &root) {
    std::vector<std::string> pending;
    for (const fs::directory_entry &entry : fs::recursive_directory_iterator(root)) {
        if (entry.is_symlink() || !entry.is_regular_file()) continue;
        const fs::path file = entry.path().lexically_relative(root);
        filesByName_.emplace(file.filename(), file);
        if (isSource(file)) pending.push_back(file);
    }
    while (!pending.empty()) {
        const std::string file = pending.back();
        pending.pop_back();
        if (texts_.contains(file)) continue;
        std::vector<Include> &includes = includes_[file];
        for (const std::string &spelled : includesIn(texts_[file] = contentsOf(root / file))) {
            Include &include = includes.emplace_back(Include{spelled.substr(1), spelled.front() == '"'});
            resolve(include, file);
            if (include.file.empty()) continue;
            includers_[include.file].insert(file);
            pending.push_back(include.file);
        }
    }
}

void SourceTree::resolve(Include &include, const std::string &includer) const {
    const std::string beside = (fs::path(includer).parent_path() / include.name).lexically_normal();
    const auto rank = [&](const std::string &file) { return std::pair(distanceBetween(includer, file), file); };
    const auto [first, last] = filesByName_.equal_range(fs::path(include.name).filename());
    for (auto named = first; named != last; ++named) {
        const std::string &file = named->second;
        if (include.quoted && file == beside) {
            include.file = file;
            include.isBesideIncluder = true;
            return;
        }
        if (("/" + file).ends_with("/" + include.name) && (include.file.empty() || rank(file) < rank(include.file)))
            include.file = file;
    }
}

UnitNeeds SourceTree::needsOf(const std::string &unit) const {
    UnitNeeds needs{.files = {unit}};
    for (std::vector<std::string> pending = {unit}; !pending.empty();) {
        const std::string file = pending.back();
        pending.pop_back();
        for (const Include &include : includes_.at(file)) {
            if (include.file.empty()) {
                needs.foreignHeaders.insert(include.name);
                continue;
            }
            if (!include.isBesideIncluder)
                (include.quoted ? needs.quoteFolders : needs.angleFolders)
                    .insert(include.file.substr(0, include.file.size() - include.name.size()));
            if (needs.files.insert(include.file).second) pending.push_back(include.file);
        }
    }
    return needs;
}

std::set<std::string> SourceTree::unitsReaching(const std::set<std::string> &files) const {
    std::set<std::string> units;
    for (const std::string &start : files) {
        std::set<std::string> reaching = {start};
        for (std::vector<std::string> pending = {start}; !pending.empty();) {
            const auto includers = includers_.find(pending.back());
            pending.pop_back();
            if (includers == includers_.end()) continue;
            for (const std::string &includer : includers->second)
                if (reaching.insert(includer).second) pending.push_back(includer);
        }
        std::erase_if(reaching, [](const std::string &file) { return !isTranslationUnit(file); });
        if (reaching.empty()) reaching.insert(start);
        units.merge(reaching);
    }
    return units;
}

} // namespace cudalint::test
