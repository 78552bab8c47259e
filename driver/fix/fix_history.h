#pragma once

#include "checks/finding.h"
#include "fixits/edit_set.h"

#include <set>

namespace cudalint {

/// Files that must be written together or not at all, since a fix spans them.
struct FixedFiles {
    std::set<std::string> files;
    size_t fixes = 0;
};

/// The fixes that were accepted so far. It knows a finding again after the edits have moved it.
class FixHistory {
public:
    /// A check and where its finding was before any fix.
    using Origin = std::tuple<std::string, std::string, unsigned>;

    Origin originOf(const Finding &finding) const;
    /// `edits` are those of the findings' fixes.
    void add(const Findings &findings, const EditSet &edits);

    /// If fixes keep coming back to one place: all that have come back. Else nothing.
    std::set<Origin> cycle() const;
    const std::vector<FixedFiles> &fixedFiles() const { return fixedFiles_; }

private:
    std::vector<EditSet> rounds_;
    std::map<Origin, unsigned> timesFixed_;
    std::vector<FixedFiles> fixedFiles_;
};

} // namespace cudalint
