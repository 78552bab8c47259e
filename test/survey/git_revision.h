#pragma once

#include "test/scratch_folder.h"

namespace cudalint::test {

bool hasCommit(const std::filesystem::path &repository, const std::string &revision);

/// Writes the sources and build files of a revision, or of its folder `under`, byte for byte. Unlike `git archive` it
/// passes over a file that the repository lists and lacks, and it makes no links.
void unpackSources(const std::filesystem::path &repository, const std::string &revision, const std::string &under,
                   const ScratchFolder &into);

} // namespace cudalint::test
