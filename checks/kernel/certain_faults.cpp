#include "checks/kernel/certain_faults.h"

#include "checks/kernel/kernel_findings.h"
#include "checks/wording.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {
namespace {

constexpr size_t mostInputsShown = 4;

/// Such as "assuming n = 4, ".
std::string assumptionsOf(const Conviction &conviction) {
    std::vector<std::string> named;
    for (const Term *input : conviction.inputs)
        if (!input->name.empty() && input->name != "argc" && !input->source && !input->name.starts_with("gridDim.") &&
            !input->name.starts_with("blockDim."))
            named.push_back(phrase("{0} = {1}", input->name, conviction.scenario.values.lookup(input)));
    if (named.size() > mostInputsShown) return "for assumed inputs, ";
    return named.empty() ? "" : "assuming " + llvm::join(named, ", ") + ", ";
}

} // namespace

bool hasSighting(const Sightings &sightings, const void *subject) {
    return std::ranges::find(sightings, subject, &Sighting::subject) != sightings.end();
}

Findings findCertainFaults(const Unit &unit, const KernelRun &kernel, const Inquiry &inquiry,
                           llvm::function_ref<void(Replay &, Sightings &)> look) {
    Findings raised;
    const auto suspect = [&](Replay &replay) {
        Sightings sightings;
        look(replay, sightings);
        for (Sighting &sighting : sightings) raised.push_back(std::move(sighting.finding));
        return std::vector<Suspicion>(sightings.begin(), sightings.end());
    };
    Findings findings;
    for (const Conviction &conviction : judgeReplays(kernel, inquiry, suspect)) {
        Finding &finding = findings.emplace_back(std::move(raised[conviction.suspicion]));
        if (conviction.verdict == Verdict::Latent) finding.severity = Severity::Warning;
        if (!finding.witness.empty()) finding.witness[0].insert(0, assumptionsOf(conviction));
        addLaunchNote(unit, kernel, conviction.scenario, finding);
    }
    return findings;
}

} // namespace cudalint
