#include "driver/run/prefix_plan.h"

#include <numeric>

namespace cudalint {
namespace {

/// In milliseconds, like the guesses of the include scanner.
constexpr unsigned preludeCost = 500;
constexpr unsigned costOfAnyPrefix = 100;

struct Planner {
    /// `sharing` are the files whose first `depth` includes are `lines`. `covered` of their `cost` is precompiled.
    void plan(const std::vector<size_t> &sharing, size_t depth, const std::string &lines, unsigned cost,
              unsigned covered, std::vector<size_t> *users, std::vector<PlannedPrefix> *longer) const {
        std::map<std::string, std::vector<size_t>> byNextInclude;
        std::vector<size_t> endingHere;
        for (const size_t file : sharing)
            (depth < files[file].size() ? byNextInclude[files[file][depth].line] : endingHere).push_back(file);

        const bool filesPartHere = byNextInclude.size() != 1 || !endingHere.empty();
        if (isCached(lines) || (filesPartHere && pays(sharing.size(), cost - covered))) {
            PlannedPrefix &prefix = longer->emplace_back(PlannedPrefix{.includeLines = lines, .cost = cost});
            users = &prefix.files;
            longer = &prefix.longer;
            covered = cost;
        }
        users->insert(users->end(), endingHere.begin(), endingHere.end());
        for (const auto &[line, next] : byNextInclude)
            plan(next, depth + 1, lines + line, cost + files[next.front()][depth].cost, covered, users, longer);
    }

    /// Writing a prefix adds about half to the time of parsing it.
    bool pays(size_t sharers, unsigned cost) const {
        return (sharers - 1 + (willBeEdited ? 1 : 0)) * cost > costOfAnyPrefix + cost / 2;
    }

    const std::vector<std::vector<LeadingInclude>> &files;
    llvm::function_ref<bool(const std::string &)> isCached;
    bool willBeEdited;
};

} // namespace

PrefixPlan planPrefixes(const std::vector<std::vector<LeadingInclude>> &files,
                        llvm::function_ref<bool(const std::string &)> isCached, bool willBeEdited) {
    std::vector<size_t> all(files.size());
    std::iota(all.begin(), all.end(), 0);
    PrefixPlan plan;
    if (!all.empty())
        Planner{files, isCached, willBeEdited}.plan(all, 0, "", preludeCost, 0, &plan.filesWithoutPrefix,
                                                    &plan.prefixes);
    return plan;
}

} // namespace cudalint
