#pragma once

#include "driver/embedded/script.h"
#include "driver/project/planning/plan_rules.h"
#include "driver/run/linter.h"

namespace cudalint {

struct SelectedFile;

/// The CUDA code in Python files and notebooks. It is written to a temporary folder and linted there as a project of
/// its own, and what is found is moved back into the scripts.
class EmbeddedCode {
public:
    /// A named script that has no CUDA gets one of `problems`, unless the request skips such files.
    EmbeddedCode(const std::vector<SelectedFile> &scripts, PlanRequest request, Linter &linter,
                 std::vector<PathProblem> &problems);

    const std::vector<Script> &scripts() const { return scripts_; }
    void keepShard(Shard shard);
    /// The script whose code is in this file of the temporary folder; null for any other file.
    const Script *scriptOf(const std::string &file) const;

    /// One result for each script. `addFlags` is that of the project's rules.
    std::vector<Linted> lint(const std::function<void(Job &)> &addFlags);

private:
    void writeFiles();
    std::string copyOfHeader(const Script &script, const std::string &path) const;
    void addOwnFlags(Job &job) const;

    PlanRequest request_;
    Linter &linter_;
    std::vector<Script> scripts_;
    std::optional<TemporaryFolder> folder_;
    std::string root_;
    std::vector<std::string> written_;
    std::map<const Script *, std::string> folders_;
    /// By the folder's name.
    llvm::StringMap<const Script *> byFolder_;
};

} // namespace cudalint
