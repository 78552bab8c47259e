#pragma once

#include "analysis/syntax/source_record.h"
#include "checks/finding.h"
#include "checks/gap.h"
#include "driver/frontend/disk_view.h"
#include "driver/frontend/unknown/assumed_macro.h"

namespace cudalint {

/// From worst to best.
enum class FileStatus { Failed, Partial, Complete };

std::string_view nameOf(FileStatus status);

/// What came of linting one translation unit.
struct FileReport {
    /// Of the parse. Whether the analysis has gaps is settled when all units are done.
    FileStatus status = FileStatus::Failed;
    /// Why it failed.
    std::string failure;
    Findings findings;
    /// The project's files in it.
    std::vector<std::string> reached;
    /// Those that are left after the repairs in memory.
    unsigned compilerErrors = 0;
    UnitCoverage coverage;
    std::vector<AssumedMacro> assumedMacros;
    /// For judging fixes: the errors in the text as it is, the keys of the `SharedCode` that it uses, and the edits
    /// that it would need if some other unit's fix were made.
    std::vector<CompilerError> errorsAsWritten;
    std::vector<uint64_t> sharedCodeUsed;
    std::vector<Fix> companionFixes;
    /// Its complete IR, encoded. Empty unless the settings ask for it.
    std::string module;
    double seconds = 0;
    /// Those of the prefix are not among them.
    Dependencies dependencies;
};

} // namespace cudalint
