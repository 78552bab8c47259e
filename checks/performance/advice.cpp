#include "checks/performance/advice.h"

#include "checks/evidence/evidence.h"
#include "checks/kernel/certain_faults.h"
#include "checks/kernel/kernel_findings.h"
#include "checks/wording.h"

namespace cudalint {

std::vector<Waste> findWaste(const KernelRun &kernel, const KernelCosts &costs,
                             llvm::function_ref<bool(const AccessCost &)> isWasteful) {
    llvm::MapVector<const Region *, Waste> byRegion;
    for (const AccessCost &access : costs.accesses)
        if (isWasteful(access)) byRegion[access.event->region()].push_back(&access);
    std::vector<Waste> found;
    for (Waste &waste : llvm::make_second_range(byRegion)) {
        std::ranges::sort(waste, {}, [](const AccessCost *it) { return std::pair(-it->wasted, it->event->order); });
        double wasted = 0;
        for (const AccessCost *access : waste) wasted += access->wasted;
        if (costs.matters(wasted) && isPaidOften(kernel, waste[0]->times)) found.push_back(std::move(waste));
    }
    return found;
}

Finding adviseOn(const Unit &unit, const KernelRun &kernel, const KernelCosts &costs, const Waste &waste,
                 std::string message, const std::string &witness) {
    constexpr size_t mostNotes = 3;
    const Event &worst = *waste[0]->event;
    Finding finding = findingInKernel(unit, worst, std::move(message));
    finding.severity = Severity::Note;
    finding.witness = {assumptionsOf(kernel.scenarios.inputsOf(worst.target()->offset), costs.scenario) + witness};
    std::set<unsigned> lines = {placeOf(unit, worst).from.line};
    for (const AccessCost *access : waste)
        if (const Span place = placeOf(unit, *access->event);
            lines.size() <= mostNotes && lines.insert(place.from.line).second)
            finding.notes.push_back({place, "here too"});
    addLaunchNote(unit, kernel, costs.scenario, finding);
    addEvidence(
        unit, kernel,
        {.harm = Harm::Slowness, .events = {&worst}, .blocks = {{costs.block, costs.block}}, .reach = Reach::First},
        costs.scenario, finding);
    return finding;
}

} // namespace cudalint
