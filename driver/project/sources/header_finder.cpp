#include "driver/project/sources/header_finder.h"

#include "driver/project/files/paths.h"
#include "driver/project/sources/header_index.h"

#include <llvm/Support/FileSystem.h>

#include <map>
#include <mutex>

namespace cudalint {

namespace {

/// The root may be a home folder. Of a tree with more folders than this, only those around the includer are searched.
constexpr size_t mostFolders = 4000;

class HeaderSearch {
public:
    HeaderSearch(FolderTree &tree, std::string root) : tree_(tree), root_(std::move(root)) {}

    std::optional<std::string> find(const std::string &includer, std::string_view spelled) {
        for (const bool withGenerated : {false, true}) {
            const Listing &whole = listing(root_, withGenerated);
            const bool aroundIncluder = !whole.complete && isBelow(includer, root_);
            const Listing &searched = aroundIncluder ? listing(std::string(parentOf(includer)), withGenerated) : whole;
            for (const auto [folder, entry] : searched.index.matches(includer, spelled))
                if (withGenerated || !tree_.ignores(*folder, *entry, root_)) return folder->pathOf(*entry);
        }
        return std::nullopt;
    }

private:
    struct Listing {
        HeaderIndex index;
        bool complete = true;
    };

    const Listing &listing(const std::string &start, bool withGenerated) {
        const auto [place, isNew] = listings_.try_emplace({start, withGenerated});
        Listing &listing = place->second;
        if (!isNew) return listing;
        const WalkResult walked = tree_.walk(start, {.root = root_,
                                                     .rulesTop = root_,
                                                     .outwards = true,
                                                     .intoIgnoredAndBuildFolders = withGenerated,
                                                     .mostFolders = mostFolders});
        listing.complete = walked.complete;
        for (const Folder *folder : walked.folders)
            for (const FolderEntry &entry : folder->entries)
                if (!entry.isFolder) listing.index.add(*folder, entry);
        return listing;
    }

    FolderTree &tree_;
    std::string root_;
    std::map<std::pair<std::string, bool>, Listing> listings_;
};

} // namespace

std::optional<std::string> findHeaderInTree(const std::string &root, const std::string &includer,
                                            std::string_view spelled) {
    const std::string realIncluder = realPathOf(includer);
    std::optional<std::string> beside =
        findIgnoringCase(absoluteFrom(parentOf(realIncluder), withForwardSlashes(spelled)));
    const bool isStandardName = spelled.find_first_of("./\\") == std::string_view::npos;
    if (beside && !isStandardName && *beside != realIncluder && llvm::sys::fs::is_regular_file(*beside)) return beside;

    static std::mutex mutex;
    static FolderTree tree;
    static std::map<std::string, HeaderSearch> searches;
    const std::scoped_lock lock(mutex);
    // What lies in a hidden or ignored folder may be a whole project, and its own headers go first.
    for (const std::string &start : tree.walkStartsFor(parentOf(realIncluder), realPathOf(root)))
        if (auto found = searches.try_emplace(start, tree, start).first->second.find(realIncluder, spelled))
            return found;
    return std::nullopt;
}

} // namespace cudalint
