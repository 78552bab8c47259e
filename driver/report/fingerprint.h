#pragma once

#include "driver/report/source_files.h"

namespace cudalint {

/// What a finding is known by while the code around it changes. Baselines and CI services store it, so the way it is
/// computed must never change. `docs/formats.md` has the recipe.
struct Fingerprint {
    /// From the root, with forward slashes.
    std::string path;
    /// 16 hexadecimal digits, from the check's name, the path and the flagged lines. Line numbers, the message, white
    /// space, line ends and the encoding play no part.
    std::string hash;
    /// Counts the findings with this hash from 1, down the file.
    unsigned occurrence = 1;

    /// Such as `3f0a9c1d5e7b2468:1`.
    std::string text() const { return hash + ":" + std::to_string(occurrence); }
};

/// The span's lines. It is visible ASCII alone, which is the same after a reformat and in every encoding that the
/// compiler takes.
std::string flaggedCode(const Span &span, const LineIndex &lines);
/// A checksum of the nearest line with code on either side.
std::string contextOf(const Span &span, const LineIndex &lines);

/// One for each of the sorted findings. `root` is that of `repositoryRootOf`.
std::vector<Fingerprint> fingerprintsOf(const Findings &findings, const std::string &root, const FileText &fileText);

/// For what is said of a whole file.
Fingerprint fingerprintOfFile(std::string_view check, const std::string &root, const std::string &file);

} // namespace cudalint
