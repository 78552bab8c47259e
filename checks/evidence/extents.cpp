#include "checks/evidence/extents.h"

namespace cudalint {

llvm::DenseMap<const Region *, UsedBytes> findUsedBytes(const Staging &staging) {
    llvm::MapVector<const Region *, Events> accesses;
    for (const Event *event : staging.kernel.select(isCommonAccess)) accesses[event->region()].push_back(event);
    llvm::DenseMap<const Region *, UsedBytes> used;
    // A replay for each, so that none spends the budget of the others.
    for (const auto &[region, events] : accesses) {
        UsedBytes &bytes = used[region];
        Replay replay(staging.kernel, staging.scenario, events, Reach::FirstAndLast);
        staging.prepare(replay);
        const std::vector<Index> corners = staging.scenario.cornerBlocks();
        for (const Index &block : llvm::reverse(corners))
            replay.run(block, [&](const Event &event, const Lanes &active) {
                const Lanes &offset = replay.valueOf(event.target()->offset);
                for (size_t thread = 0; thread < replay.threads(); ++thread) {
                    if (!active.mayHold(thread) || !offset.isKnown(thread)) continue;
                    bytes.begin = std::min(bytes.begin, offset.value(thread));
                    bytes.end = std::max(bytes.end, offset.value(thread) +
                                                        static_cast<int64_t>(event.get<event::Access>().bytes->value));
                }
            });
    }
    return used;
}

} // namespace cudalint
