#include "analysis/queries/judge/suspicions.h"

#include "analysis/queries/judge/aims.h"

#include <llvm/ADT/Sequence.h>

#include <cmath>

namespace cudalint {
namespace {

/// With more in an address, the samples could not be trusted to include a harmless choice.
constexpr size_t mostInputs = 14;

class Trial {
public:
    using Look = llvm::function_ref<std::vector<Suspicion>(Replay &)>;

    Trial(const KernelRun &kernel, const Inquiry &inquiry, Look look)
        : kernel_(kernel), inquiry_(inquiry), look_(look) {}

    std::vector<Conviction> run() {
        Aims aims(kernel_, inquiry_.events);
        for (std::optional<Aim> aim = Aim(); aim; aim = aims.next()) {
            Wish wish = inquiry_.wish;
            llvm::append_range(wish.conditions, aim->tests);
            const bool isRagged = (wish.isRagged || wish.isRaggedEitherWay) && kernel_.scenarios.hasRaggedSizes();
            std::optional<Scenario> scenario =
                wish.conditions.empty() && !isRagged ? kernel_.scenarios.ordinary() : kernel_.scenarios.make(wish);
            if (!scenario && !wish.conditions.empty()) {
                // A product of many large inputs leaves no room to meet an aim.
                wish.all = 64;
                scenario = kernel_.scenarios.make(wish);
            }
            if (!scenario) continue;
            Replay replay(kernel_, *scenario, inquiry_.events, inquiry_.reach);
            for (const Raised &raised : lookAt(replay))
                if (judged_.insert(raised.subject).second) judgeOne(raised, replay, wish, *aim);
            kernel_.isCutShort |= replay.isCutShort();
            if (replay.isCutShort()) break;
            aims.strikeOff(replay);
        }
        return std::move(convictions_);
    }

private:
    struct Raised : Suspicion {
        size_t number;
    };

    std::vector<Raised> lookAt(Replay &replay) {
        std::vector<Raised> all;
        for (const Suspicion &suspicion : look_(replay)) all.push_back({suspicion, raised_++});
        return all;
    }

    TermList inputsOf(llvm::ArrayRef<const Term *> terms) const {
        TermList inputs = kernel_.scenarios.inputsOf(terms);
        llvm::erase_if(inputs, [](const Term *input) { return input->has(Ranging); });
        return inputs;
    }

    /// Those that say where its events lead.
    TermList steeringInputsOf(const Suspicion &suspicion) const {
        TermList terms;
        for (const Event *event : suspicion.events)
            if (event) addSteering(*event, terms);
        return inputsOf(terms);
    }

    /// Those that say whether they happen, whether a barrier is there, or what was written before.
    TermList otherInputsOf(const Suspicion &suspicion) const {
        TermList terms = kernel_.scenarios.shapeInputs();
        for (const Event *event : suspicion.events) {
            if (!event) continue;
            terms.push_back(kernel_.guardOf(*event));
            if (const auto *operation = event->as<event::WarpOperation>()) terms.push_back(operation->operand);
        }
        for (const Event *event : inquiry_.events) {
            if (!synchronises(*event) && inquiry_.reach != Reach::AllWithSharedWrites) continue;
            terms.push_back(kernel_.guardOf(*event));
            if (const auto *access = event->as<event::Access>()) terms.push_back(access->buffer.offset);
        }
        return inputsOf(terms);
    }

    std::vector<Wish> samplesOf(const Wish &base, llvm::ArrayRef<const Term *> inputs) const {
        std::vector<Wish> wishes;
        const auto add = [&](std::optional<int64_t> all, const Term *odd, std::optional<int64_t> value) {
            wishes.push_back({all, odd, value, base.isRagged, base.isRaggedEitherWay, base.conditions});
        };
        for (const int64_t all : {1024, 64, 32, 4, 2, 1}) add(all, nullptr, {});
        for (const Term *input : inputs.take_front(2 * mostInputs)) {
            for (const int64_t small : {4, 1, 0}) add({}, input, small);
            add(4, input, {});
            // It may be where a range starts, so that equal inputs leave nothing to do.
            add(4, input, 0);
        }
        // The indexing may be written for one size of block, or a small square tile, whatever the other sizes are.
        const bool isTiled = std::popcount(kernel_.launch.threadAxesRead) >= 2;
        for (const int64_t extent : isTiled ? std::array{8, 4, 2} : std::array{512, 256, 128})
            if (kernel_.isImagined()) wishes.emplace_back(base).block = extent;
        return wishes;
    }

    /// The block has the thread, or is the caller's choice; and no test of its place in the grid turns the thread away.
    /// Other tests may keep two parts of an array apart, so they count only on request.
    bool givesWorkTo(size_t thread, const Event &event, const Scenario &scenario, bool countsAllTests) const {
        const Launch &launch = kernel_.launch;
        if (thread >= scenario.threads())
            return llvm::none_of(launch.block, [](const Value &extent) { return extent.term->op == Op::Choice; });
        Replay firstBlock(kernel_, scenario, {}, Reach::First);
        firstBlock.run({}, [](const Event &, const Lanes &) {});
        for (const LoopNest *loop = event.loop; loop; loop = loop->outer)
            firstBlock.bind(loop->iteration, Lanes::uniform(0));
        return llvm::all_of(conjunctsOf(kernel_.guardOf(event)), [&](const Term *test) {
            return (!countsAllTests && !kernel_.testsBlockIndex(test)) || !kernel_.differsInBlock(test) ||
                   firstBlock.valueOf(test).mayHold(thread);
        });
    }

    bool exercises(const Replay &sample, const Wish &wish, const Suspicion &suspicion, const Replay &first) const {
        if ((sample.isCutShort() && !first.isCutShort()) || (sample.dividesByZero() && !first.dividesByZero()))
            return false;
        if (suspicion.spansRows && sample.scenario.block[1] * sample.scenario.block[2] == 1) return false;
        const auto isOdd = [&](const Value &extent) { return extent.term == wish.odd; };
        const bool changesOnlyBlock = !wish.all && (wish.block || llvm::any_of(kernel_.launch.block, isOdd));
        // Where only the block differs, the code itself lets no more than one thread through.
        const unsigned needs = (suspicion.needs | Replay::WithoutDoubt) &
                               ~(changesOnlyBlock && sample.threads() >= lanesPerWarp ? Replay::SeveralThreads : 0);
        const auto &[one, other] = suspicion.events;
        const bool isOneAddress = other && !kernel_.isImagined() && one->target() && other->target() &&
                                  one->target()->term == other->target()->term;
        return llvm::all_of(llvm::seq(2), [&](int side) {
            const Event *event = suspicion.events[side];
            return !event || ((first.seen(event) & needs & ~sample.seen(event)) == 0 &&
                              (!suspicion.threads ||
                               givesWorkTo((*suspicion.threads)[side], *event, sample.scenario, isOneAddress)));
        });
    }

    static double sizeOf(const Scenario &scenario, const TermList &inputs) {
        double size = 0;
        for (const Term *input : inputs) size += std::log2(std::abs(scenario.values.lookup(input)) + 1.0);
        return size;
    }

    static bool fitsIntoMemory(const Suspicion &suspicion, const Scenario &scenario) {
        const Region *region = suspicion.events[0]->region();
        return !region || !region->size || scenario.evaluator().valueOf(region->size).value(0) <= largestMemory;
    }

    void judgeOne(const Raised &raised, const Replay &first, const Wish &wish, const Aim &aim) {
        TermList inputs = steeringInputsOf(raised);
        if (inputs.size() > mostInputs) return;
        for (const Term *input : otherInputsOf(raised))
            if (!llvm::is_contained(inputs, input)) inputs.push_back(input);
        // Where global memory lies is up to all the inputs together.
        const Region *region = raised.events[0]->region();
        if (inputs.size() > mostInputs && region && region->space != Space::Shared) return;
        std::vector<Wish> samples = samplesOf(wish, inputs);
        if (!aim.tests.empty() && !aim.isEssential) samples.insert(samples.begin(), inquiry_.wish);
        std::ranges::sort(inputs, {}, &Term::id);
        Conviction best{raised.number, Verdict::Unknown, first.scenario, inputs};
        best.verdict = judge(!inputs.empty(), 1 + samples.size(), [&](size_t sample) {
            if (sample == 0) return Outcome::Faulty;
            const std::optional<Scenario> scenario = kernel_.scenarios.make(samples[sample - 1]);
            if (!scenario) return Outcome::Idle;
            Replay replay(kernel_, *scenario, inquiry_.events, inquiry_.reach);
            const std::vector<Raised> shown = lookAt(replay);
            const auto same = std::ranges::find(shown, raised.subject, &Raised::subject);
            if (same == shown.end())
                return exercises(replay, samples[sample - 1], raised, first) ? Outcome::Sound : Outcome::Idle;
            if (same->events == raised.events && samples[sample - 1].value != 0 &&
                sizeOf(*scenario, inputs) < sizeOf(best.scenario, inputs)) {
                best.suspicion = same->number;
                best.scenario = *scenario;
            }
            return Outcome::Faulty;
        });
        if (best.verdict == Verdict::Proven ||
            (best.verdict == Verdict::Latent && fitsIntoMemory(raised, best.scenario)))
            convictions_.push_back(std::move(best));
    }

    const KernelRun &kernel_;
    const Inquiry &inquiry_;
    Look look_;
    size_t raised_ = 0;
    llvm::SmallPtrSet<const void *, 4> judged_;
    std::vector<Conviction> convictions_;
};

} // namespace

std::vector<Conviction> judgeReplays(const KernelRun &kernel, const Inquiry &inquiry,
                                     llvm::function_ref<std::vector<Suspicion>(Replay &)> look) {
    return inquiry.events.empty() ? std::vector<Conviction>() : Trial(kernel, inquiry, look).run();
}

} // namespace cudalint
