#pragma once

#include "analysis/ir/interface.h"
#include "analysis/syntax/source_record.h"
#include "checks/field_fact.h"
#include "checks/finding.h"
#include "checks/gap.h"
#include "driver/frontend/disk_view.h"
#include "driver/frontend/unknown/assumed_macro.h"

namespace cudalint {

/// From worst to best.
enum class FileStatus { Failed, Partial, Complete };

std::string_view nameOf(FileStatus status);

/// What a run across units needs of one, beside its module.
struct UnitLinks {
    ir::Interface interface;
    /// Under which the cache has the module.
    std::string moduleName;
    /// It changes with the module, and with any text that went into that.
    std::string identity;
    /// The signatures of the launches that it has judged by itself, sorted.
    std::vector<uint64_t> judgedLaunches;
    /// The names of the kernels that it has judged a real launch of.
    std::vector<Span> launchedKernels;
    /// Branches of an `#if` that may be the wrong ones.
    std::vector<Span> doubtful;
};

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
    FieldFacts fieldFacts;
    std::optional<UnitLinks> links;
    /// Its IR, encoded: complete, or for linking. Empty unless the settings ask for one.
    std::string module;
    double seconds = 0;
    /// Those of the prefix are not among them.
    Dependencies dependencies;
};

} // namespace cudalint
