#pragma once

#include "driver/link/root_schedule.h"

namespace cudalint {

/// Settles what units have found by themselves against what the runs across units have found.
class Verdicts {
public:
    /// `units` are all that have been parsed. Their findings must stay as they are while this is in use.
    explicit Verdicts(const std::vector<const Linted *> &units);

    /// No unit has found it, or its cause, as well by itself.
    bool isNew(const Finding &linked) const;

    /// Takes in a root's result, whose findings must stay too.
    void add(const RootResult &result);
    /// Real callers have refuted it, or have led to a better finding.
    bool isOverruled(const Finding &own) const;
    bool isAnalysedInFull(const Subject &kernel) const { return analysedKernels_.contains(startOf(kernel.span)); }
    /// The new ones. Each names as its former ones only findings that units have made by themselves.
    Findings linkedFindings() const;

private:
    using Start = std::pair<std::string, unsigned>;
    static Start startOf(const Span &span) { return {span.file, span.begin}; }
    const std::vector<const Finding *> &ownIn(const std::string &file) const;
    /// Its own, and those that it explains.
    std::vector<Former> faultsOf(const Finding &linked) const;

    std::map<std::string, std::vector<const Finding *>> ownByFile_;
    std::map<std::string, std::vector<Span>> doubtfulByFile_;
    std::vector<const Finding *> linked_;
    /// The checks and places of all that the roots have found, and of what their new findings replace.
    std::set<std::pair<std::string, Start>> foundAgain_;
    std::set<std::pair<std::string, Start>> replaced_;
    std::set<Start> launchedKernels_;
    std::set<Start> analysedKernels_;
    std::set<Start> judgedLaunches_;
    std::set<Start> confirmedLaunches_;
};

} // namespace cudalint
