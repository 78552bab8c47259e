#pragma once

#include "analysis/queries/kernels.h"

#include <llvm/ADT/SmallPtrSet.h>

namespace cudalint {

constexpr size_t lanesPerWarp = 32;

/// Which iterations of a loop a replay runs.
enum class Reach {
    First,
    /// Also the last ones of a loop that holds a barrier, whose end meets the code after it.
    FirstAndLastPhases,
    FirstAndLast,
    AllWithSharedWrites,
    /// Many of a loop that orders threads or copies, so that each stage of a pipeline comes round.
    Stages,
};

/// How many barriers of each scope a block has passed.
struct Phase {
    unsigned grid = 0;
    unsigned block = 0;
    /// Those of a whole warp that order memory, and all its operations, such as shuffles.
    std::array<uint16_t, 32> warp{};
    std::array<uint16_t, 32> met{};
    /// The barriers for a part of a warp, each with every thread's mask. So many of them have been passed.
    const std::vector<Lanes> *masks = nullptr;
    unsigned masksPassed = 0;
};

/// Of two threads of a block: what the first did in its phase happens before what the second does in its own. A load
/// is over once the lanes have met, since its value is there; a store takes a barrier.
bool happensBefore(size_t first, const Phase &earlier, bool isLoad, size_t second, const Phase &later);

/// "block 3" or "block (3, 1)".
std::string nameOfBlock(const Index &block, const Scenario &scenario);

/// Runs the events of a kernel's symbolic thread for all the threads of a block, in lockstep, with a scenario's
/// numbers.
class Replay {
public:
    /// How much of an event has been seen.
    enum Seen : uint8_t { Once = 1, SeveralThreads = 2, SeveralBlocks = 4, WithoutDoubt = 8 };
    /// A further bit: it was seen in a later iteration of the loop at this depth.
    static constexpr uint16_t repeated(size_t depth) { return 16U << std::min<size_t>(depth, 11); }
    /// Gets an event, and which threads take part. Each may do so for certain, or in some doubt.
    using Visitor = llvm::function_ref<void(const Event &, const Lanes &active)>;

    Replay(const KernelRun &kernel, const Scenario &scenario, const Events &events, Reach reach);

    void run(const Index &block, Visitor visit);

    /// Tells of iterations that are left out and would have ordered something, with the widest barrier among them.
    void onGap(std::function<void(Scope, const Lanes &active)> listener) { onGap_ = std::move(listener); }

    const Lanes &valueOf(const Term *term) { return lanes_.valueOf(term); }
    /// Of the first thread; nothing if it is in doubt.
    std::optional<int64_t> numberOf(const Term *term);
    void bind(const Term *symbol, Lanes value) { lanes_.bind(symbol, std::move(value)); }

    size_t threads() const { return scenario.threads(); }
    const Index &block() const { return block_; }
    const Phase &phase() const { return phase_; }
    /// The loops that are running, outermost first, and the iteration of each.
    using Iterations = llvm::SmallVector<std::pair<const LoopNest *, int64_t>, 4>;
    const Iterations &iterations() const { return iterations_; }
    /// Iterations that write it were left out.
    bool hasSkippedWritesTo(const Region *region) const { return skippedWrites_.contains(region); }
    uint16_t seen(const Event *event) const { return seen_.lookup(event); }
    /// It happened in a way that shows nothing, so it counts as not seen.
    void discount(const Event *event) { seen_.erase(event); }
    bool dividesByZero() const { return lanes_.hasDividedByZero(); }
    /// It ran out of budget, and left events out.
    bool isCutShort() const { return lanes_.work() + visited_ > (reach_ == Reach::Stages ? 4 * budget : budget); }

    /// "thread 5" or "thread (5, 1)".
    std::string nameOfThread(size_t thread) const;
    /// The same, with its block if there are several.
    std::string nameOfThread(size_t thread, const Index &block) const;

    const KernelRun &kernel;
    const Scenario &scenario;

private:
    /// In operations on single threads: some tens of milliseconds.
    static constexpr uint64_t budget = 12'000'000;

    /// An event, or a loop with what it holds.
    struct Item {
        const Event *event;
        const Term *guard;
        std::vector<Item> body{};
        std::vector<const LoopNest::Recurrence *> recurrences{};
        Scope widestBarrier = Scope::Thread;
        llvm::SmallVector<const Region *, 2> written{};
        /// Its iterations write different elements of shared memory.
        bool fillsShared = false;
        /// It has more than operations that only bring lanes together.
        bool ordersMemory = false;
        /// It has a block's barrier, a barrier object or a group of copies.
        bool ordersStages = false;
    };

    void plan(const Events &events);
    void run(const std::vector<Item> &items, const Lanes &alive, int depth, Visitor visit);
    void step(const Item &item, const Lanes &alive, Visitor visit);
    void runLoop(const Item &item, const Lanes &entered, int depth, Visitor visit);
    void iterate(const Item &item, int64_t iteration, Lanes &alive, int depth, Visitor visit);
    void skipIterations(const Item &item);
    void pass(const Item &item, const Lanes &active);
    bool skipAhead(const Item &item, int64_t from, int64_t to, Lanes &alive);
    void advance(const Item &item, Lanes &alive);

    LaneEvaluator lanes_;
    Reach reach_;
    std::vector<Item> items_;
    Index block_{};
    Phase phase_;
    std::vector<Lanes> masks_;
    std::function<void(Scope, const Lanes &)> onGap_;
    Iterations iterations_;
    uint64_t visited_ = 0;
    llvm::DenseMap<const Event *, uint16_t> seen_;
    llvm::SmallPtrSet<const Region *, 4> skippedWrites_;
};

} // namespace cudalint
