#pragma once

#include "checks/check.h"
#include "checks/conventions.h"
#include "checks/effort.h"
#include "driver/frontend/dialect.h"
#include "driver/frontend/file_report.h"
#include "driver/frontend/prefix.h"
#include "driver/frontend/source_tree.h"

namespace cudalint {

struct LintSettings {
    std::optional<Toolkit> toolkit;
    std::vector<const Check *> checks;
    Profile profile = Profile::Default;
    Conventions conventions{};
    unsigned fileMegabytes = defaultFileMegabytes;
    /// The report is to carry the unit's IR.
    bool wantsModule = false;
    /// No kernel is run merely to count it.
    bool isQuick = false;
    /// The report is to carry what other units may link to.
    bool exports = false;
    bool wantsReproducers = false;

    Effort effort() const { return {isQuick, profile >= Profile::Strict, wantsReproducers}; }
};

/// In place of the checks.
using Analysis = std::function<Findings(const Unit &)>;

/// Parses one translation unit, repairing it in memory as needed, and runs the checks. `prefix` may be null.
FileReport lintFile(const Job &job, const LintSettings &settings, const Overlay &overlay, const Prefix *prefix,
                    const Analysis &analysis = {});

} // namespace cudalint
