#pragma once

#include "checks/evidence/scene.h"
#include "checks/unit.h"

// Gives a finding in a kernel its picture, and its reproducer where that is wanted.

namespace cudalint {

void addEvidence(const Unit &unit, const KernelRun &kernel, const Scene &scene, const Scenario &scenario,
                 Finding &finding);
/// For a fault that was found without a replay. The solver's `witness` may be null.
void addEvidence(const Unit &unit, const KernelRun &kernel, const Scene &scene, const Witness *witness,
                 Finding &finding);
/// For a check that follows the host. It does nothing unless the scene lies in a kernel.
void addEvidence(const Unit &unit, const Run &run, const Scene &scene, const Witness *witness, Finding &finding);

} // namespace cudalint
