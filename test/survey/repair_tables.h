#pragma once

#include "test/survey/repairer.h"

namespace cudalint::test {

struct NamedRepair {
    /// A checkout's name, or a mutant's id.
    std::string name;
    /// The row in which it counts: the checkout, or the kind of mistake.
    std::string group;
    FixMode mode = FixMode::Safe;
    Repair repair;
};

/// Each gives a table for each mode.
std::string unitsByProject(const std::vector<NamedRepair> &repairs);
std::string mutantsByKind(const std::vector<NamedRepair> &repairs);

/// A line for each unit that broke, each file that a second run changed, and each run that gave no report.
std::string damageOf(const std::vector<NamedRepair> &repairs);

/// A line for each unit that compiles neither before nor after, and so shows nothing.
std::string unitsThatNeverCompile(const std::vector<NamedRepair> &repairs);

} // namespace cudalint::test
