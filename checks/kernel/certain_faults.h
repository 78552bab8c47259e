#pragma once

#include "analysis/queries/judge/suspicions.h"
#include "checks/evidence/scene.h"
#include "checks/finding.h"
#include "checks/unit.h"

namespace cudalint {

/// A suspicion, with what to say if it holds.
struct Sighting : Suspicion {
    Finding finding;
    /// What it leaves open is taken from the suspicion.
    Scene scene{};
};

using Sightings = std::vector<Sighting>;

/// Such as "assuming n = 4, ".
std::string assumptionsOf(const TermList &inputs, const Scenario &scenario);

bool hasSighting(const Sightings &sightings, const void *subject);

/// The findings of the sightings that the judge upholds. Each witness begins with the inputs that were assumed, and the
/// notes end with the launch. A latent fault is a warning.
Findings findCertainFaults(const Unit &unit, const KernelRun &kernel, const Inquiry &inquiry,
                           llvm::function_ref<void(Replay &, Sightings &)> look);

} // namespace cudalint
