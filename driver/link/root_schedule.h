#pragma once

#include "driver/link/root_runs.h"

namespace cudalint {

/// Gets the results of roots: from the cache where they still hold, and else from workers. It parses the units that
/// they turn out to need.
class RootSchedule {
public:
    explicit RootSchedule(RootRunner runner) : runner_(runner) {}

    void add(const Root &root);
    void run();
    const std::set<Root> &pending() const { return pending_; }
    /// Has the findings that are `isNew` worded by the units that hold them, and stores all results.
    void finish(llvm::function_ref<bool(const Finding &)> isNew);

    /// Each is complete after `run`.
    const std::map<Root, RootResult> &results() const { return results_; }

private:
    enum class Standing { Holds, Waits, IsStale };

    Standing standingOf(const Root &root, const RootResult &result, std::set<std::string> &unparsed);
    void follow(const std::map<const Linted *, std::vector<std::string>> &stale);
    const Linted *holderOf(const Finding &finding, const RootResult &result) const;
    std::string keyOf(const Linted &unit) const;

    RootRunner runner_;
    std::set<Root> pending_;
    std::map<Root, RootResult> results_;
    /// What the cache has for each unit, also of the roots that this run does not need.
    std::map<const Linted *, RootResults> stored_;
    std::set<const Linted *> changed_;
    /// Their workers failed, so nothing is stored for them.
    std::set<const Linted *> failed_;
};

/// They are of one fault, though they may be placed differently.
bool areTwins(const Finding &a, const Finding &b);

} // namespace cudalint
