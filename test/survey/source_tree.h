#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace cudalint::test {

/// The bytes of files, by their paths from the root.
using Texts = std::map<std::string, std::string>;

/// What a translation unit needs from its tree.
struct UnitNeeds {
    /// Itself, and all that it includes.
    std::set<std::string> files;
    /// The folders in which its `"name"` and `<name>` includes are found, if not beside the includer.
    std::set<std::string> quoteFolders;
    std::set<std::string> angleFolders;
    /// The includes that the tree does not have.
    std::set<std::string> foreignHeaders;
};

/// The sources in a folder as they were when it was read, and which includes which. It takes every branch of an `#if`.
/// It shares no code with cudalint, whose idea of an includer is among the things on trial.
class SourceTree {
public:
    explicit SourceTree(const std::filesystem::path &root);

    const Texts &texts() const { return texts_; }
    UnitNeeds needsOf(const std::string &unit) const;
    /// The translation units that are or include one of the files. A header that none includes stands for itself.
    std::set<std::string> unitsReaching(const std::set<std::string> &files) const;

private:
    struct Include {
        std::string name;
        bool quoted = false;
        /// Empty if the tree does not have it.
        std::string file;
        bool isBesideIncluder = false;
    };

    void resolve(Include &include, const std::string &includer) const;

    Texts texts_;
    std::multimap<std::string, std::string> filesByName_;
    std::map<std::string, std::vector<Include>> includes_;
    std::map<std::string, std::set<std::string>> includers_;
};

} // namespace cudalint::test
