#include "checks/kernel/certain_faults.h"

#include "checks/kernel/kernel_findings.h"
#include "checks/wording.h"

#include "checks/evidence/evidence.h"
#include <llvm/ADT/StringExtras.h>

namespace cudalint {
namespace {

constexpr size_t mostInputsShown = 4;

} // namespace

std::string assumptionsOf(const TermList &inputs, const Scenario &scenario) {
    std::vector<std::string> named;
    for (const Term *input : inputs)
        if (!input->name.empty() && input->name != "argc" && !input->source && !input->name.starts_with("gridDim.") &&
            !input->name.starts_with("blockDim."))
            named.push_back(phrase("{0} = {1}", input->name, scenario.values.lookup(input)));
    if (named.size() > mostInputsShown) return "for assumed inputs, ";
    return named.empty() ? "" : "assuming " + llvm::join(named, ", ") + ", ";
}

bool hasSighting(const Sightings &sightings, const void *subject) {
    return std::ranges::find(sightings, subject, &Sighting::subject) != sightings.end();
}

Findings findCertainFaults(const Unit &unit, const KernelRun &kernel, const Inquiry &inquiry,
                           llvm::function_ref<void(Replay &, Sightings &)> look) {
    Sightings raised;
    const auto suspect = [&](Replay &replay) {
        Sightings sightings;
        look(replay, sightings);
        std::vector<Suspicion> suspicions(sightings.begin(), sightings.end());
        std::ranges::move(sightings, std::back_inserter(raised));
        return suspicions;
    };
    Findings findings;
    for (const Conviction &conviction : judgeReplays(kernel, inquiry, suspect)) {
        Sighting &sighting = raised[conviction.suspicion];
        Finding &finding = findings.emplace_back(std::move(sighting.finding));
        if (conviction.verdict == Verdict::Latent) finding.severity = Severity::Warning;
        if (!finding.witness.empty())
            finding.witness[0].insert(0, assumptionsOf(conviction.inputs, conviction.scenario));
        addLaunchNote(unit, kernel, conviction.scenario, finding);
        Scene &scene = sighting.scene;
        if (!scene.events[0]) scene.events = sighting.events;
        if (!scene.threads) scene.threads = sighting.threads;
        scene.reach = inquiry.reach;
        addEvidence(unit, kernel, scene, conviction.scenario, finding);
    }
    return findings;
}

} // namespace cudalint
