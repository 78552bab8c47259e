#pragma once

#include "test/corpus/corpus_case.h"
#include "test/lint_report.h"
#include "test/scratch_folder.h"

#include <functional>

namespace cudalint::test {

/// It tells of what cudalint cannot do, and of no fault. The snapshots have these, and the cases do not mark them.
bool isOfLimit(const ReportedFinding &finding);

/// Its functions take the path of a case, and cover all files of a folder.
struct CorpusResult {
    LintReport report;
    /// All that was printed, for comparing runs byte for byte.
    std::string json;

    std::vector<ReportedFinding> findingsIn(const std::string &path) const;
    /// In the form of `CorpusCase::marks`.
    std::set<std::string> marksOf(const std::string &path) const;
    /// That of each file that was parsed.
    std::map<std::string, std::string> statusesIn(const std::string &path) const;
    /// The findings, one a line, for a failure's message.
    std::string describe(const std::string &path) const;
};

/// The corpus in a scratch folder with its own cache, away from the repository's compilation database.
class CorpusCopy {
public:
    using Rewrite = std::function<std::string(const std::string &)>;
    enum class Toolkit { WhereNeeded, Always };

    explicit CorpusCopy(const Rewrite &rewrite = std::identity(), std::string folderName = "corpus");

    /// Files that take the same options share one run, since a run costs far more than a file. A folder has its own,
    /// as a project would.
    CorpusResult lint(const CorpusCases &cases, const Words &options = {}, Toolkit toolkit = Toolkit::WhereNeeded,
                      const Words &environment = {}) const;
    /// Of a folder, its main file.
    std::string read(const CorpusCase &each) const;
    CaseFiles readFiles(const std::string &path) const;

private:
    ScratchFolder scratch_;
    std::string folderName_;
};

/// The corpus as it is, and its first run: one worker and an empty cache. Other runs are compared with this one.
const CorpusCopy &plainCopy();
const CorpusResult &plainResult();

} // namespace cudalint::test
