#pragma once

#include "checks/evidence/scene.h"

namespace cudalint {

/// One time that a block comes to an event.
struct Visit {
    const Event *event;
    Index block;
    Lanes active;
    /// What `positionOf` gives.
    Lanes positions;
    /// By thread.
    std::vector<bool> isAtFault;

    bool hasFault() const { return llvm::is_contained(isAtFault, true); }
};

/// A scene with all its numbers.
struct Staging {
    const KernelRun &kernel;
    Scene scene;
    Scenario scenario;
    /// For the indices and tests that each thread loads.
    int64_t data = 0;
    /// In bytes, of the first event's buffer.
    std::optional<int64_t> size{};
    /// For each event: the first visit with the fault, or else the first of all.
    std::array<std::optional<Visit>, 2> visits{};

    /// With the data bound.
    void prepare(Replay &replay) const;
    /// All of a small grid, and else those at its ends.
    std::vector<Index> blocks() const;
    /// Some thread certainly comes to the first event.
    bool reachesFault() const;
    /// For a race, on both sides.
    bool showsFault() const;
};

/// An access's offset, or the index that an event computes. Null if it has neither.
const Term *positionOf(const Event &event);

/// Each thread loads its own value for this input.
bool isLoadedByThread(const KernelRun &kernel, const Term *input);

Staging stage(const KernelRun &kernel, const Scene &scene, const Scenario &scenario);
/// For a fault that was found without a replay: with small inputs, or with those of the solver's `witness`, which may
/// be null. Nothing if the launch has no scenario.
std::optional<Staging> stage(const KernelRun &kernel, Scene scene, const Witness *witness);

} // namespace cudalint
