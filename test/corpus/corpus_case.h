#pragma once

#include "test/process.h"

#include <filesystem>
#include <map>
#include <set>

namespace cudalint::test {

/// Such as "line 12: comma-dim3", or "grid.cuh, line 12: comma-dim3" for a file in a case's folder.
std::string markAt(int line, const std::string &check, const std::string &file = "");

/// Whether the file is the case with this path, or lies in it. Both are relative to the corpus.
bool isPartOf(const std::string &file, const std::string &casePath);

/// By path, relative to a case's folder. The one file of another case has the empty path.
using CaseFiles = std::map<std::string, std::string>;

/// One program of the corpus, which is a file or a folder; see corpus/README.md.
struct CorpusCase {
    enum class Kind { Faulty, Fixed, LookAlike };

    /// Relative to the corpus, such as "comma-dim3/launch.bad.cu" or "comma-dim3/shared-grid.bad".
    std::string path;
    std::string check;
    Kind kind = Kind::Faulty;
    bool isFolder = false;
    /// Of a folder, that of its main file.
    std::string text;
    Words flags;
    bool needsToolkit = false;
    std::set<std::string> marks;

    std::string fixedTwin() const;
    /// The file that has the marks for the whole case, relative to the corpus.
    std::string mainFile() const;
};

using CorpusCases = std::vector<CorpusCase>;

std::filesystem::path corpusFolder();

/// The contents of a case's file, or of all files in its folder.
CaseFiles filesAt(const std::filesystem::path &place);

const CorpusCases &allCases();

/// Those that can be linted on this machine. The environment variable CUDALINT_CASES narrows them down to the paths
/// that start with its glob, such as `comma-` or `*/template`.
const CorpusCases &casesToLint();

/// The text without the comments that speak to the tests.
std::string withoutMarks(const std::string &text);

} // namespace cudalint::test
