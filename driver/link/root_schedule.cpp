#include "driver/link/root_schedule.h"

#include "driver/link/module_links.h"

namespace cudalint {
namespace {

bool startsAlike(const Span &a, const Span &b) { return a.file == b.file && a.begin == b.begin; }

/// With the AST, a check may know the cause of what was found without it.
const Finding *wordingOf(const Finding &plain, const Findings &worded) {
    const auto isTwin = [&](const Finding &other) { return areTwins(plain, other); };
    const auto isSame = [&](const Finding &other) { return isTwin(other) && startsAlike(plain.span, other.span); };
    const auto isCause = [&](const Finding &other) {
        return llvm::any_of(other.formerly, [&](const Former &former) {
            return former.check == plain.check && startsAlike(former.span, plain.innermost());
        });
    };
    auto found = llvm::find_if(worded, isSame);
    if (found == worded.end()) found = llvm::find_if(worded, isTwin);
    if (found == worded.end()) found = llvm::find_if(worded, isCause);
    return found == worded.end() ? nullptr : &*found;
}

} // namespace

bool areTwins(const Finding &a, const Finding &b) {
    return a.check == b.check && startsAlike(a.innermost(), b.innermost());
}

std::string RootSchedule::keyOf(const Linted &unit) const {
    return digestOf("roots " + runner_.linter.keyOf(unit.job));
}

void RootSchedule::add(const Root &root) {
    if (results_.contains(root) || !pending_.insert(root).second) return;
    const auto [stored, isNew] = stored_.try_emplace(root.unit);
    if (const std::optional<std::string> bytes = isNew ? runner_.linter.cache().find(keyOf(*root.unit)) : std::nullopt)
        stored->second = decode<RootResults>(*bytes, root.unit->job.root);
    if (const auto known = std::ranges::find(stored->second, root.usr, &RootResult::usr); known != stored->second.end())
        results_[root] = *known;
}

RootSchedule::Standing RootSchedule::standingOf(const Root &root, const RootResult &result,
                                                std::set<std::string> &unparsed) {
    LinkedUnits &units = runner_.units;
    const auto hasChanged = [&](const UnitRead &read) {
        const Linted *unit = units.find(read.file);
        return unit && (!unit->report.links || unit->report.links->identity != read.identity);
    };
    if (llvm::any_of(result.read, hasChanged)) return Standing::IsStale;
    std::vector<std::string> needed;
    for (const auto &[kind, from, symbol, answer] : result.lookups) {
        if (kind == Lookup::Kind::Reach) {
            if (answerFor(units.reachOf(root.unit->job.file, from, symbol)) != answer) return Standing::IsStale;
            continue;
        }
        const LinkedUnits::Resolution found = units.resolve(root.unit->job.file, from, symbol);
        if (found.unparsed.empty() && found.answer() != answer) return Standing::IsStale;
        llvm::append_range(needed, found.unparsed);
    }
    unparsed.insert(needed.begin(), needed.end());
    return needed.empty() ? Standing::Holds : Standing::Waits;
}

void RootSchedule::run() {
    while (!pending_.empty()) {
        std::set<std::string> unparsed;
        std::map<const Linted *, std::vector<std::string>> stale;
        std::erase_if(pending_, [&](const Root &root) {
            const auto known = results_.find(root);
            const Standing standing =
                known == results_.end() ? Standing::IsStale : standingOf(root, known->second, unparsed);
            if (standing == Standing::IsStale) stale[root.unit].push_back(root.usr);
            return standing == Standing::Holds;
        });
        runner_.units.parse(unparsed);
        follow(stale);
    }
}

void RootSchedule::follow(const std::map<const Linted *, std::vector<std::string>> &stale) {
    WorkerPool pool(runner_.linter.settings().limits);
    for (const auto &[unit, roots] : stale) {
        const auto done = [this, unit, &roots](const WorkerPool::Outcome &outcome) {
            changed_.insert(unit);
            for (const std::string &usr : roots) pending_.erase({unit, usr});
            if (outcome.failure.empty()) {
                for (RootResult &result : decode<RootResults>(outcome.output)) {
                    const Root root{unit, result.usr};
                    if (llvm::any_of(result.lookups, std::mem_fn(&Lookup::isOpen))) pending_.insert(root);
                    results_[root] = std::move(result);
                }
                return;
            }
            failed_.insert(unit);
            const Gap gap{{unit->job.file},
                          Gap::Cause::Limit,
                          "its calls could not be followed into other files: " + outcome.failure};
            for (const std::string &usr : roots) results_[{unit, usr}] = {.usr = usr, .gaps = {gap}};
        };
        pool.add({roots.size(), [this, unit, &roots] { return encode(runner_.run(*unit, roots)); }, done});
    }
    pool.run();
}

const Linted *RootSchedule::holderOf(const Finding &finding, const RootResult &result) const {
    const Linted *holder = nullptr;
    for (const UnitRead &read : result.read)
        if (const Linted *unit = runner_.units.find(read.file);
            read.file == finding.span.file || (!holder && llvm::is_contained(unit->report.reached, finding.span.file)))
            holder = unit;
    return holder;
}

void RootSchedule::finish(llvm::function_ref<bool(const Finding &)> isNew) {
    std::map<const Linted *, std::set<Root>> rootsByHolder;
    for (const auto &[root, result] : results_)
        for (const Finding &finding : result.isWorded ? Findings() : result.findings)
            if (const Linted *holder = isNew(finding) ? holderOf(finding, result) : nullptr)
                rootsByHolder[holder].insert(root);
    std::vector<Job> jobs;
    std::vector<Analysis> analyses;
    for (const auto &[holder, roots] : rootsByHolder) {
        jobs.push_back(holder->job);
        analyses.emplace_back(
            [this, holder, &roots](const Unit &parsed) { return runner_.runWithParse(parsed, *holder, roots); });
    }
    std::map<std::string, FileReport> worded;
    for (Linted &result : runner_.linter.analyse(jobs, analyses, runner_.overlay))
        if (result.report.status != FileStatus::Failed) worded[result.job.file] = std::move(result.report);

    for (auto &[root, result] : results_) {
        if (std::exchange(result.isWorded, true)) continue;
        for (Finding &finding : std::exchange(result.findings, {})) {
            const Linted *holder = isNew(finding) ? holderOf(finding, result) : nullptr;
            const auto better = holder ? worded.find(holder->job.file) : worded.end();
            if (const Finding *kept = better == worded.end() ? &finding : wordingOf(finding, better->second.findings))
                result.findings.push_back(*kept);
        }
        RootResults &stored = stored_[root.unit];
        std::erase_if(stored, [&](const RootResult &old) {
            return old.usr == root.usr || old.read.empty() || old.read[0].identity != root.unit->report.links->identity;
        });
        stored.push_back(result);
    }
    for (const Linted *unit : llvm::make_first_range(stored_))
        if (!changed_.contains(unit))
            runner_.linter.cache().noteUse(keyOf(*unit));
        else if (!failed_.contains(unit))
            runner_.linter.cache().store(keyOf(*unit), encode(stored_[unit], unit->job.root));
}

} // namespace cudalint
