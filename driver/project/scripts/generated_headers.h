#pragma once

#include "driver/project/planning/plan.h"
#include "driver/project/scripts/script_reading.h"
#include "driver/project/sources/include_graph.h"

namespace cudalint {

/// Supplies headers that a file includes and that only a build would write.
class GeneratedHeaders {
public:
    /// Templates are looked for in `folders`.
    GeneratedHeaders(FolderTree &tree, const std::vector<const Folder *> &folders);

    /// For each include of `reached` that is nowhere, sees to it that the job finds the header that its build script
    /// writes, or else one made from a template such as `config.h.in` with the job's macros and `choices`.
    void supply(Job &job, const IncludeGraph::Files &reached, llvm::ArrayRef<ScriptChoice> choices);

    const std::set<std::string> &templatesRead() const { return templatesRead_; }

private:
    /// Empty if there is none.
    std::string templateFor(const std::string &includer, const std::string &spelled, const std::string &root) const;
    bool isInBuildFolder(std::string_view path, const std::string &root);

    FolderTree &tree_;
    HeaderIndex templates_;
    std::set<std::string> templatesRead_;
};

} // namespace cudalint
