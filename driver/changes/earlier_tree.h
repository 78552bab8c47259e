#pragma once

#include "driver/changes/git_repository.h"
#include "driver/config/configured_linter.h"
#include "driver/project/files/paths.h"

namespace cudalint {

/// A stand-in for the project as it was at a commit, in a temporary folder. What Git does not track is as it is today:
/// build folders, generated headers and submodules. So is cudalint's configuration, since both states are to be judged
/// alike. Throws InputError.
class EarlierTree {
public:
    /// `results` are today's, and tell which files matter.
    EarlierTree(const GitRepository &repository, const std::string &commit, ConfiguredLinter &linter,
                llvm::ArrayRef<Linted> results);

    std::string copyOf(const std::string &path) const { return top_ + path; }
    std::string originalOf(const std::string &copy) const {
        return isBelow(copy, top_) ? copy.substr(top_.size()) : copy;
    }
    /// With the copy's path wherever the text has the project's.
    std::string redirected(llvm::StringRef text) const;
    /// Those that have changed since, or are gone.
    const std::vector<std::string> &changedFiles() const { return changed_; }

private:
    void addFolder(std::string_view path);
    void add(const std::string &path, llvm::StringRef bytes);
    void addCurrent(const std::string &path, const std::string &blob);
    void linkTheRest() const;

    const GitRepository &repository_;
    TemporaryFolder folder_;
    std::string top_;
    /// These are by their own paths. What is neither among the folders nor among the files becomes a link.
    std::set<std::string> folders_;
    std::set<std::string> files_;
    std::vector<std::string> changed_;
};

} // namespace cudalint
