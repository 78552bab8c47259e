#pragma once

#include "driver/config/configured_linter.h"
#include "driver/fix/gate.h"

namespace cudalint {

/// The project's texts while they are being fixed, and the results of every translation unit that a fix could harm:
/// those that were asked for, and others as they turn out to matter.
class Workspace {
public:
    /// `asked` were linted with `texts` in place of the disk.
    Workspace(ConfiguredLinter &project, std::vector<Linted> asked, Overlay texts);

    const Overlay &texts() const { return texts_; }
    llvm::ArrayRef<Linted> asked() const { return llvm::ArrayRef(results_).take_front(askedCount_); }
    /// Those that the user is to see and that have a fix.
    Findings findingsWithFixes() const;

    /// Lints the units that these fixes concern and that are not known yet.
    void cover(const Findings &findings);
    /// Adds the edits that other units need along with a covered fix, as far as the user named those units.
    void addCompanions(Fix &fix) const;
    /// Indices of the units that include a file which the fix edits.
    std::set<size_t> unitsAffectedBy(const Fix &fix) const;
    /// What rules the fix out before it is tried. It has been covered.
    std::optional<std::string> obstacleTo(const Fix &fix) const;

    /// Completes trials that have their findings and edits, and share no unit.
    void tryOut(std::vector<Trial> &trials) const;
    Overlay textsAfter(const Trial &trial) const;
    void accept(Trial &trial);

private:
    llvm::StringRef textOf(const std::string &file) const { return project_->fileText(texts_)(file); }
    std::optional<std::string> obstacleToEditing(const std::string &file) const;
    bool mayUse(const std::string &file, const SharedCode &symbol) const;

    /// A translation unit of the project that has not been linted, and the files that it may include.
    struct Unlinted {
        Job job;
        std::set<std::string> files;
    };
    std::vector<Unlinted> &unlinted();

    ConfiguredLinter *project_;
    std::vector<Linted> results_;
    size_t askedCount_;
    Overlay texts_;
    std::optional<std::vector<Unlinted>> unlinted_;
    std::set<SharedCode> coveredSymbols_;
};

} // namespace cudalint
