#include "checks/evidence/evidence.h"

#include "checks/evidence/kernel_picture.h"
#include "checks/evidence/launch_code.h"

namespace cudalint {
namespace {

/// The judge's first inputs are in the millions, and a sanitizer would take hours over them. Nothing if there are none
/// such, or the fault goes away without them.
std::optional<Staging> withSmallerInputs(const Staging &staging) {
    constexpr int64_t large = 1 << 20;
    const KernelRun &kernel = staging.kernel;
    Wish wish{.all = 64, .isRagged = true};
    bool hasLarge = false;
    for (const auto &[input, value] : staging.scenario.values) {
        if (isLoadedByThread(kernel, input)) continue;
        hasLarge |= value >= large;
        if (value < large)
            wish.conditions.push_back(kernel.trace.terms.equal(input, kernel.trace.terms.constant(value)));
    }
    if (!hasLarge || !staging.showsFault()) return std::nullopt;
    std::ranges::sort(wish.conditions, {},
                      [](const Term *test) { return symbolsOf(test).empty() ? 0 : symbolsOf(test)[0]->id; });
    const std::optional<Scenario> scenario = kernel.scenarios.make(wish);
    if (!scenario) return std::nullopt;
    Staging smaller = stage(kernel, staging.scene, *scenario);
    return smaller.showsFault() ? std::optional(std::move(smaller)) : std::nullopt;
}

void add(const Unit &unit, const Staging &staging, Finding &finding) {
    finding.picture = drawKernel(unit, staging);
    if (!unit.wantsReproducers()) return;
    const std::optional<Staging> smaller = withSmallerInputs(staging);
    finding.reproducer = reproducerFor(unit, smaller ? *smaller : staging);
    if (smaller)
        finding.reproducer->assumptions.emplace_back("Inputs that the witness has in the millions are smaller here");
}

} // namespace

void addEvidence(const Unit &unit, const KernelRun &kernel, const Scene &scene, const Scenario &scenario,
                 Finding &finding) {
    add(unit, stage(kernel, scene, scenario), finding);
}

void addEvidence(const Unit &unit, const KernelRun &kernel, const Scene &scene, const Witness *witness,
                 Finding &finding) {
    if (const std::optional<Staging> staging = stage(kernel, scene, witness))
        add(unit, *staging, finding);
    else if (unit.wantsReproducers())
        finding.reproducer = {"no values were found that pass the tests on the way to the launch"};
}

void addEvidence(const Unit &unit, const Run &run, const Scene &scene, const Witness *witness, Finding &finding) {
    if (const Event *launch = scene.events[0]->inLaunch; launch && launch->get<Launch>().threadExists)
        addEvidence(unit, KernelRun(unit.trace(), run, *launch), scene, witness, finding);
}

} // namespace cudalint
