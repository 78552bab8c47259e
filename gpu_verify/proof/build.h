#pragma once

#include "corpus/case.h"
#include "proof/failure.h"
#include "proof/toolchain.h"

namespace gpu_verify {

/// Where the programs of one case are built and run.
struct Binaries {
    std::filesystem::path folder;

    std::filesystem::path faulty() const { return folder / "faulty"; }
    std::filesystem::path correct() const { return folder / "correct"; }
    std::filesystem::path timedFaulty() const { return folder / "timed-faulty"; }
    std::filesystem::path timedCorrect() const { return folder / "timed-correct"; }
    std::filesystem::path timer() const { return folder / "gpu_verify_timer.cpp"; }
};

/// Demands that every program builds, except for a fault that states a compile or link error, which must get it.
Verdict buildCase(const Case &subject, const Toolchain &toolchain, const Binaries &binaries);

} // namespace gpu_verify
