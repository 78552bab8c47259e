#include "test/survey/repairer.h"

#include "test/program.h"
#include "test/survey/timings_output.h"

namespace cudalint::test {
namespace {

std::set<std::string> filesThatDiffer(const Texts &one, const Texts &other) {
    std::set<std::string> files;
    for (const auto &[file, text] : one)
        if (!other.contains(file) || other.at(file) != text) files.insert(file);
    for (const auto &[file, text] : other)
        if (!one.contains(file)) files.insert(file);
    return files;
}

std::string failureOf(const Outcome &outcome) {
    try {
        reportOf(outcome);
        return "";
    } catch (const std::exception &error) {
        return error.what();
    }
}

} // namespace

Words optionsOf(FixMode mode) { return mode == FixMode::Safe ? Words{"--fix"} : Words{"--fix", "--unsafe-fixes"}; }

Repair Repairer::repairAll(FixMode mode) {
    Attempt attempt = fixTwice({}, {"."}, mode);
    judgeUnits(attempt, false);
    put({});
    return attempt.repair;
}

Repair Repairer::repairMutant(const Mutant &mutant, FixMode mode) {
    const Texts mutated = {{mutant.file, mutant.applyTo(tree_.texts().at(mutant.file))}};
    Attempt attempt = fixTwice(mutated, copy_.filesLintedFor(mutant.file), mode);
    if (!attempt.repair.changed.empty())
        attempt.repair.restored = attempt.after.empty() || attempt.after == fixedOriginal(mutant.file, mode);
    judgeUnits(attempt, true);
    put({});
    return attempt.repair;
}

Repairer::Attempt Repairer::fixTwice(const Texts &before, const std::set<std::string> &paths, FixMode mode) {
    put(before);
    const Outcome first = copy_.lint(paths, optionsOf(mode));
    Attempt attempt{.before = before, .after = readChanges(), .macrosByUnit = parseTimings(first.err).macrosByFile};
    Repair &repair = attempt.repair;
    repair.failure = failureOf(first);
    repair.changed = filesThatDiffer(before, attempt.after);
    if (repair.changed.empty() || !repair.failure.empty()) return attempt;
    repair.failure = failureOf(copy_.lint(paths, optionsOf(mode)));
    repair.unsettled = filesThatDiffer(attempt.after, readChanges());
    return attempt;
}

void Repairer::judgeUnits(Attempt &attempt, bool alwaysBefore) {
    const auto firstError = [&](const std::string &unit) {
        return judge_.firstError(copy_.path(), {unit, tree_.needsOf(unit), attempt.macrosByUnit[unit]});
    };
    put(attempt.after);
    for (const std::string &unit : tree_.unitsReaching(attempt.repair.changed))
        attempt.repair.units.push_back({unit, firstError(unit)});
    put(attempt.before);
    for (JudgedUnit &unit : attempt.repair.units)
        if (alwaysBefore || !unit.compiles()) unit.compiledBefore = firstError(unit.file).empty();
}

const Texts &Repairer::fixedOriginal(const std::string &file, FixMode mode) {
    const auto [known, isNew] = fixedOriginals_.try_emplace({file, mode});
    if (isNew) {
        put({});
        copy_.lint(copy_.filesLintedFor(file), optionsOf(mode));
        known->second = readChanges();
    }
    return known->second;
}

const Texts &Repairer::readChanges() {
    changes_.clear();
    for (const auto &[file, original] : tree_.texts())
        if (std::string text = copy_.read(file); text != original) changes_[file] = std::move(text);
    return changes_;
}

void Repairer::put(const Texts &changes) {
    for (const std::string &file : filesThatDiffer(changes_, changes))
        copy_.write(file, (changes.contains(file) ? changes : tree_.texts()).at(file));
    changes_ = changes;
}

} // namespace cudalint::test
