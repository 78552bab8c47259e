#pragma once

#include "test/process.h"
#include "test/survey/source_tree.h"

#include <atomic>

namespace cudalint::test {

struct UnitToCompile {
    std::string file;
    UnitNeeds needs;
    /// `NAME` or `NAME=VALUE`.
    Words macros;
};

/// Asks nvcc whether a file compiles, and remembers the answer for those texts. Threads may share it.
class CompileJudge {
public:
    /// Throws if nvcc is missing, or cannot compile an empty file: nothing would then count as broken.
    CompileJudge(std::string nvcc, std::filesystem::path verdictFolder);

    /// Of the files as they are under `root`. Empty if the unit compiles.
    std::string firstError(const std::filesystem::path &root, const UnitToCompile &unit);

    /// Such as "3 compiler runs, and 5 verdicts reused".
    std::string effort() const;

private:
    Outcome compile(const std::filesystem::path &root, const UnitToCompile &unit) const;
    std::string keyOf(const std::filesystem::path &root, const UnitToCompile &unit) const;

    std::string nvcc_;
    std::filesystem::path verdictFolder_;
    std::string compilerVersions_;
    std::atomic<size_t> compiled_ = 0;
    std::atomic<size_t> reused_ = 0;
};

std::filesystem::path defaultVerdictFolder();

} // namespace cudalint::test
