#pragma once

#include "driver/frontend/source_tree.h"

namespace cudalint {

/// A stand-in for a project on disk in which some files have other texts. The rest are links to the real ones.
class ShadowTree {
public:
    /// `files` are those that a compiler will read. Their folders are real, so that `..` stays in the stand-in.
    ShadowTree(std::string folder, std::string root, const std::vector<std::string> &files, const Overlay &texts);

    /// A path outside the project stays as it is.
    std::string pathOf(const std::string &original) const;

private:
    std::string folder_;
    std::string root_;
};

} // namespace cudalint
