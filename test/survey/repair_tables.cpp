#include "test/survey/repair_tables.h"

#include "test/markdown_table.h"

#include <algorithm>
#include <sstream>

namespace cudalint::test {
namespace {

using Counts = std::vector<size_t>;

std::string nameOf(FixMode mode) {
    std::string name;
    for (const std::string &option : optionsOf(mode)) name += (name.empty() ? "" : " ") + option;
    return name;
}

bool neverCompiles(const JudgedUnit &unit) { return !unit.compiles() && !unit.isBroken(); }

Counts countUnits(const Repair &repair) {
    const auto count = [&](auto test) -> size_t { return std::ranges::count_if(repair.units, test); };
    return {repair.changed.size(),        repair.units.size(),  count(&JudgedUnit::compiles),
            count(&JudgedUnit::isBroken), count(neverCompiles), repair.unsettled.size()};
}

Counts countMutant(const Repair &repair) {
    const auto any = [&](auto test) -> size_t { return std::ranges::any_of(repair.units, test); };
    return {1,
            !repair.changed.empty(),
            any([](const JudgedUnit &unit) { return unit.compiledBefore == true; }),
            any(&JudgedUnit::isBroken),
            repair.restored,
            any(&JudgedUnit::isMended),
            !repair.units.empty() && std::ranges::all_of(repair.units, neverCompiles),
            !repair.unsettled.empty()};
}

Words cellsOf(const std::string &name, const Counts &counts) {
    Words cells = {name};
    for (const size_t count : counts) cells.push_back(std::to_string(count));
    return cells;
}

std::string tables(const Words &head, Counts (*countsOf)(const Repair &), const std::vector<NamedRepair> &repairs) {
    std::string text;
    for (const FixMode mode : fixModes) {
        Counts all(head.size() - 1);
        std::map<std::string, Counts> byGroup;
        for (const NamedRepair &each : repairs) {
            if (each.mode != mode) continue;
            const Counts counts = countsOf(each.repair);
            for (Counts *sum : {&all, &byGroup.try_emplace(each.group, all.size()).first->second})
                std::ranges::transform(*sum, counts, sum->begin(), std::plus());
        }
        std::vector<Words> rows = {head};
        for (const auto &[group, counts] : byGroup) rows.push_back(cellsOf(group, counts));
        rows.push_back(cellsOf("All", all));
        text += nameOf(mode) + "\n\n" + markdownTable(rows) + "\n";
    }
    return text;
}

} // namespace

std::string unitsByProject(const std::vector<NamedRepair> &repairs) {
    return tables({"Project", "Files changed", "Units judged", "Compile after", "Broken", "Never compile", "Unsettled"},
                  countUnits, repairs);
}

std::string mutantsByKind(const std::vector<NamedRepair> &repairs) {
    return tables({"Kind", "Mutants", "Fix applied", "Compiled before", "Broken", "Restored", "Compile only after",
                   "Never compile", "Unsettled"},
                  countMutant, repairs);
}

std::string damageOf(const std::vector<NamedRepair> &repairs) {
    std::ostringstream text;
    for (const auto &[name, group, mode, repair] : repairs) {
        const std::string run = name + ": " + nameOf(mode);
        for (const JudgedUnit &unit : repair.units)
            if (unit.isBroken()) text << run << " breaks " << unit.file << ": " << unit.error << '\n';
        for (const std::string &file : repair.unsettled) text << run << " changes " << file << " in a second run\n";
        if (!repair.failure.empty()) text << run << ": " << repair.failure << '\n';
    }
    return text.str();
}

std::string unitsThatNeverCompile(const std::vector<NamedRepair> &repairs) {
    std::map<std::string, std::string> errors;
    for (const NamedRepair &each : repairs)
        for (const JudgedUnit &unit : each.repair.units)
            if (neverCompiles(unit)) errors[each.name + ": " + unit.file] = unit.error;
    std::ostringstream text;
    for (const auto &[unit, error] : errors) text << unit << " never compiles: " << error << '\n';
    return text.str();
}

} // namespace cudalint::test
