#include "driver/fix/fixer.h"

#include "driver/fix/workspace.h"

#include <llvm/ADT/IntEqClasses.h>

namespace cudalint {
namespace {

using Origin = FixHistory::Origin;

/// Between two fixes, nothing keeps tokens apart.
bool touch(const Fix &fix, const EditSet &others) {
    return llvm::any_of(fix.edits, [&](const Edit &edit) {
        const auto inFile = others.byFile().find(edit.file);
        return inFile != others.byFile().end() && !llvm::is_contained(inFile->second, edit) &&
               llvm::any_of(inFile->second, [&](const Edit &other) {
                   return other.end() == edit.offset || edit.end() == other.offset;
               });
    });
}

/// Files that share no translation unit are fixed side by side, each at its own pace.
class Fixer {
public:
    Fixer(Workspace workspace, const FixSettings &settings, const std::set<Origin> &cyclic)
        : workspace_(std::move(workspace)), settings_(settings), cyclic_(cyclic) {}

    /// Stops early if it meets a cycle, and returns that.
    std::set<Origin> run() {
        while (history_.cycle().empty()) {
            std::vector<Trial> trials = choose();
            // A fix that was held back gets another try once its surroundings have changed.
            if (trials.empty() && std::erase_if(held_, [](const auto &held) { return held.second.isOutdated; }) == 0)
                break;
            workspace_.tryOut(trials);
            for (Trial &trial : trials) judge(trial);
        }
        return history_.cycle();
    }

    FixResult finish(std::vector<Linted> &results) const {
        results = workspace_.asked();
        FixResult result{workspace_.texts(), history_.fixedFiles()};
        for (const Finding &finding : workspace_.findingsWithFixes())
            if (const auto held = held_.find(keyOf(finding)); held != held_.end())
                result.heldBack.push_back({finding, held->second.reason});
        return result;
    }

private:
    struct Held {
        std::string reason;
        std::set<size_t> units;
        bool isOutdated = false;
    };

    std::pair<Origin, std::string> keyOf(const Finding &finding) const {
        return {history_.originOf(finding), finding.fix->title};
    }

    void holdBack(const Finding &finding, const std::string &reason) {
        held_.try_emplace(keyOf(finding), Held{reason, workspace_.unitsAffectedBy(*finding.fix)});
    }

    Findings candidates() {
        Findings findings = workspace_.findingsWithFixes();
        std::erase_if(findings, [&](const Finding &finding) {
            return (!finding.fix->safe && !settings_.unsafeFixes) || held_.contains(keyOf(finding));
        });
        workspace_.cover(findings);
        for (Finding &finding : findings) workspace_.addCompanions(*finding.fix);
        // Those may lie in further headers.
        workspace_.cover(findings);
        std::erase_if(findings, [&](const Finding &finding) {
            const std::optional<std::string> obstacle = cyclic_.contains(history_.originOf(finding))
                                                            ? "the fixes at this place undo each other"
                                                            : workspace_.obstacleTo(*finding.fix);
            if (obstacle) holdBack(finding, *obstacle);
            return obstacle.has_value();
        });
        return findings;
    }

    std::vector<Trial> choose() {
        Findings findings = candidates();
        llvm::IntEqClasses linked(findings.size());
        std::map<size_t, size_t> firstFindingOfUnit;
        for (const auto &[index, finding] : llvm::enumerate(findings))
            for (const size_t unit : workspace_.unitsAffectedBy(*finding.fix))
                linked.join(index, firstFindingOfUnit.try_emplace(unit, index).first->second);
        std::map<unsigned, Findings> groups;
        for (const auto &[index, finding] : llvm::enumerate(findings))
            groups[linked.findLeader(index)].push_back(std::move(finding));
        std::vector<Trial> trials;
        trials.reserve(groups.size());
        for (auto &[leader, group] : groups) trials.push_back(firstOf(std::move(group)));
        return trials;
    }

    Trial firstOf(Findings group) {
        // The compiler can judge the other fixes only once it gets through the file.
        if (llvm::any_of(group, unblocks)) std::erase_if(group, std::not_fn(unblocks));
        const auto limit = batchLimits_.find(group.front().span.file);
        Trial trial;
        for (Finding &finding : group)
            if ((limit == batchLimits_.end() || trial.findings.size() < limit->second) &&
                !touch(*finding.fix, trial.edits)) {
                if (trial.edits.add(*finding.fix))
                    trial.findings.push_back(std::move(finding));
                else if (trial.findings.empty())
                    holdBack(finding, "its edits overlap");
            }
        return trial;
    }

    void judge(Trial &trial) {
        if (trial.findings.empty()) return;
        std::vector<Objection> objections = objectionsTo(trial);
        if (objections.empty() && settings_.verifier)
            if (const auto error = settings_.verifier->whatBreaks(
                    trial.after, workspace_.texts(), workspace_.textsAfter(trial), unblocks(trial.findings.front())))
                objections.push_back({*error});
        const std::string &file = trial.findings.front().span.file;
        batchLimits_.erase(file);
        if (objections.empty()) return accept(trial);
        const size_t heldBefore = held_.size();
        for (const Objection &objection : objections)
            if (objection.culprit || trial.findings.size() == 1)
                holdBack(trial.findings[objection.culprit.value_or(0)], objection.reason);
        // Halving finds the fix that does the harm.
        if (held_.size() == heldBefore) batchLimits_[file] = trial.findings.size() / 2;
    }

    void accept(Trial &trial) {
        for (const Finding &finding : trial.findings) {
            const std::set<size_t> units = workspace_.unitsAffectedBy(*finding.fix);
            for (auto &[key, held] : held_)
                held.isOutdated |= std::ranges::find_first_of(units, held.units) != units.end();
        }
        history_.add(trial.findings, trial.edits);
        workspace_.accept(trial);
    }

    Workspace workspace_;
    const FixSettings &settings_;
    const std::set<Origin> &cyclic_;
    FixHistory history_;
    std::map<std::pair<Origin, std::string>, Held> held_;
    /// By the file of a trial's first finding, while the harmful one among its fixes is sought.
    std::map<std::string, size_t> batchLimits_;
};

} // namespace

FixResult applyFixes(ConfiguredLinter &linter, std::vector<Linted> &results, const FixSettings &settings) {
    // None of the steps of a cycle may stay, so it starts afresh without them.
    for (std::set<Origin> cyclic;;) {
        Fixer fixer(Workspace(linter, results, settings.texts), settings, cyclic);
        const std::set<Origin> cycle = fixer.run();
        if (cycle.empty()) return fixer.finish(results);
        cyclic.insert(cycle.begin(), cycle.end());
    }
}

Findings withTriedFixes(ConfiguredLinter &linter, std::vector<Linted> results, const Overlay &texts,
                        llvm::function_ref<bool(const Finding &)> isWanted) {
    Workspace workspace(linter, std::move(results), texts);
    Findings findings = workspace.findingsWithFixes();
    std::erase_if(findings, std::not_fn(isWanted));
    workspace.cover(findings);
    std::erase_if(findings, [&](const Finding &finding) {
        std::vector<Trial> alone(1, {.findings = {finding}});
        if (workspace.obstacleTo(*finding.fix) || !alone[0].edits.add(*finding.fix)) return true;
        workspace.tryOut(alone);
        return !objectionsTo(alone[0]).empty();
    });
    return findings;
}

} // namespace cudalint
