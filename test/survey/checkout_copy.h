#pragma once

#include "test/lint_report.h"
#include "test/process.h"
#include "test/scratch_folder.h"
#include "test/survey/mutant.h"

#include <set>

namespace cudalint::test {

struct Trial {
    Mutant mutant;
    /// The lines that the change touches.
    std::string oldText;
    std::string newText;
    /// Those that the unchanged file does not have.
    std::vector<ReportedFinding> findings;
    /// The file's status in cudalint's report.
    std::string status;
    double seconds = 0;
};

/// A temporary copy of a checkout, in which files are changed and linted.
class CheckoutCopy {
public:
    CheckoutCopy(const std::filesystem::path &checkout, Words forCudalint);

    /// Lints the unchanged files in one run, which caches the prefixes that they share.
    void warmCache(const std::set<std::string> &files) const;
    /// Not if the unchanged file is not analysed completely, or the preprocessor skips the mutant's place.
    bool suits(const Mutant &mutant);
    Trial tryMutant(const Mutant &mutant);

    /// The file, and those through which it is parsed.
    const std::set<std::string> &filesLintedFor(const std::string &file) { return unchanged(file).files; }
    /// With `--format json` and `--timings`.
    Outcome lint(const std::set<std::string> &files, const Words &options = {}) const;

    std::string path() const { return copy_.path(); }
    std::string read(const std::string &file) const { return copy_.read(file); }
    void write(const std::string &file, const std::string &bytes) const;

private:
    struct Unchanged {
        /// The file, and those through which it is parsed. Their findings are reported only if they are named.
        std::set<std::string> files;
        LintReport report;
    };

    Outcome lintWithText(const std::string &file, const std::string &text);
    const Unchanged &unchanged(const std::string &file);
    bool isCompiled(const Mutant &mutant, const std::string &text);

    ScratchFolder copy_;
    Words forCudalint_;
    std::map<std::string, Unchanged> unchanged_;
    std::map<std::pair<std::string, size_t>, bool> compiledBranches_;
};

/// The mutants of every `.cu` and `.cuh` file in the checkout.
std::vector<Mutant> mutantsOfCheckout(const std::filesystem::path &checkout);

} // namespace cudalint::test
