#pragma once

#include "driver/link/linked_units.h"

// What workers do for a run across units.

namespace cudalint {

/// A function that a run starts from.
struct Root {
    const Linted *unit;
    std::string usr;

    bool operator<(const Root &other) const {
        return std::tie(unit->job.file, usr) < std::tie(other.unit->job.file, other.usr);
    }
};

struct RootRunner {
    /// Follows roots of one unit, and parses nothing. So their findings have no fixes.
    RootResults run(const Linted &unit, const std::vector<std::string> &roots) const;
    /// Follows them with the AST of one unit that they come to. `parsed` is the parse of `owner`.
    Findings runWithParse(const Unit &parsed, const Linted &owner, const std::set<Root> &roots) const;

    LinkedUnits &units;
    Linter &linter;
    const Overlay &overlay;
};

} // namespace cudalint
