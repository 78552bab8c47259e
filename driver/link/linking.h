#pragma once

#include "driver/run/linter.h"

namespace cudalint {

class Planner;

struct LinkSetup {
    Planner &planner;
    Linter &linter;
    const Overlay &overlay;
    /// A finding in such a file is reported though no result has read the file, unless it is another shard's.
    std::function<bool(const std::string &file)> isAskedFor;
};

/// Follows calls into and out of the units of `results`, and changes their findings and gaps by what that shows.
/// Returns the other units that it had to parse. If none is for linking, it only adds what the classes of each show.
std::vector<Linted> linkUnits(std::vector<Linted> &results, const LinkSetup &setup);

} // namespace cudalint
