#pragma once

#include "driver/platform/process.h"

#include <map>
#include <string>
#include <vector>

namespace cudalint {

/// Reads commits through Git's plumbing. None of these calls looks at the working tree or fetches, so nothing that the
/// repository's configuration names is run: no filter, no hook, no monitor and no transport. All throw InputError.
class GitRepository {
public:
    /// The one that holds this folder.
    explicit GitRepository(const std::string &folder);

    const std::string &root() const { return root_; }
    /// The commit at which HEAD's history parts from that of `reference`.
    std::string forkPointWith(const std::string &reference) const;
    /// The blob of each regular file in the commit, by absolute path.
    std::map<std::string, std::string> filesIn(const std::string &commit) const;
    std::string contentsOf(const std::string &blob) const;

private:
    ProgramResult run(const CommandLine &arguments) const;
    std::string outputOf(const CommandLine &arguments) const;

    std::string root_;
    std::string program_;
};

/// Whether Git would store these bytes as that blob.
bool isBlob(const std::string &blob, std::string_view bytes);

} // namespace cudalint
