#pragma once

#include "test/process.h"

#include <filesystem>
#include <set>

namespace cudalint::test {

/// Such as "line 12: comma-dim3".
std::string markAt(int line, const std::string &check);

/// One file of the corpus; see corpus/README.md.
struct CorpusCase {
    enum class Kind { Faulty, Fixed, LookAlike };

    /// Relative to the corpus, such as "comma-dim3/launch.bad.cu".
    std::string path;
    std::string check;
    Kind kind = Kind::Faulty;
    std::string text;
    Words flags;
    bool needsToolkit = false;
    std::set<std::string> marks;

    std::string fixedTwin() const;
};

using CorpusCases = std::vector<CorpusCase>;

std::filesystem::path corpusFolder();

const CorpusCases &allCases();

/// Those that can be linted on this machine. The environment variable CUDALINT_CASES narrows them down to the paths
/// that start with its glob, such as `comma-` or `*/template`.
const CorpusCases &casesToLint();

/// The text without the comments that speak to the tests.
std::string withoutMarks(const std::string &text);

} // namespace cudalint::test
