#include "checks/kernel/certain_faults.h"

#include "checks/kernel/kernel_findings.h"
#include "checks/wording.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {
namespace {

/// With more, the samples could not be trusted to include a harmless choice.
constexpr size_t mostInputs = 14;
constexpr size_t mostInputsShown = 4;
/// For branches on inputs that the first scenario does not take.
constexpr int mostDetours = 2;

class FaultFinder {
public:
    FaultFinder(const Unit &unit, const KernelRun &kernel, const FaultSearch &search)
        : unit_(unit), kernel_(kernel), search_(search) {}

    Findings run() {
        Events unseen = search_.events;
        Wish wish = search_.wish;
        for (int round = 0; round <= mostDetours; ++round) {
            const bool isOrdinary =
                round == 0 && ((!wish.isRagged && !wish.isRaggedEitherWay) || !kernel_.scenarios.hasRaggedSizes());
            if (const std::optional<Scenario> scenario =
                    isOrdinary ? kernel_.scenarios.ordinary() : kernel_.scenarios.make(wish)) {
                Replay replay(kernel_, *scenario, search_.events, search_.reach);
                examine(replay, wish);
                kernel_.isCutShort |= replay.isCutShort();
                if (replay.isCutShort()) break;
                std::erase_if(unseen, [&](const Event *event) { return replay.seen(event) != 0; });
            }
            wish.conditions = detourTo(unseen);
            if (wish.conditions.empty()) break;
        }
        return std::move(certain_);
    }

private:
    /// The tests of inputs on the way to the first of these that has any. Events behind the same tests are taken off.
    TermList detourTo(Events &unseen) const {
        const auto testsFor = [&](const Event *event) {
            TermList tests = conjunctsOf(kernel_.guardOf(*event));
            llvm::erase_if(tests, [](const Term *test) { return test->has(Ranging | Data | Opaque); });
            return tests;
        };
        std::erase_if(unseen, [&](const Event *event) { return testsFor(event).empty(); });
        TermList tests = unseen.empty() ? TermList() : testsFor(unseen[0]);
        std::erase_if(unseen, [&](const Event *event) { return testsFor(event) == tests; });
        return tests;
    }

    void examine(Replay &replay, const Wish &wish) {
        Sightings sightings;
        search_.look(replay, sightings);
        for (Sighting &sighting : sightings) {
            if (!judged_.insert(sighting.subject).second) continue;
            describe(sighting, replay.scenario);
            if (survivesOtherSamples(sighting, replay, wish)) certain_.push_back(std::move(sighting.finding));
        }
    }

    TermList inputsOf(const Sighting &sighting) const {
        TermList terms = kernel_.scenarios.shapeInputs();
        for (const Event *event : sighting.events) {
            if (!event) continue;
            terms.push_back(kernel_.guardOf(*event));
            addSteering(*event, terms);
            if (const auto *operation = event->as<event::WarpOperation>()) terms.push_back(operation->operand);
        }
        // An input may decide whether a barrier is there, or what was written before.
        for (const Event *event : search_.events) {
            if (!synchronises(*event) && search_.reach != Reach::AllWithSharedWrites) continue;
            terms.push_back(kernel_.guardOf(*event));
            if (const auto *access = event->as<event::Access>()) terms.push_back(access->buffer.offset);
        }
        TermList inputs = kernel_.scenarios.inputsOf(terms);
        llvm::erase_if(inputs, [](const Term *input) { return input->has(Ranging); });
        return inputs;
    }

    std::vector<Wish> variations(const Wish &base, const TermList &inputs) const {
        std::vector<Wish> wishes;
        const auto add = [&](std::optional<int64_t> all, const Term *odd, std::optional<int64_t> value) {
            wishes.push_back({all, odd, value, base.isRagged, base.isRaggedEitherWay, base.conditions});
        };
        for (const int64_t all : {1024, 64, 32, 4, 2, 1}) add(all, nullptr, {});
        for (const Term *input : inputs) {
            for (const int64_t small : {4, 1, 0}) add({}, input, small);
            add(4, input, {});
            // It may be where a range starts, so that equal inputs leave nothing to do.
            add(4, input, 0);
        }
        // The indexing may be written for a small square tile, whatever the other sizes are.
        if (kernel_.isImagined() && std::popcount(kernel_.launch.threadAxesRead) >= 2)
            for (const int64_t side : {8, 4, 2}) wishes.emplace_back(base).block = side;
        return wishes;
    }

    bool survivesOtherSamples(Sighting &sighting, const Replay &first, const Wish &base) const {
        const TermList inputs = inputsOf(sighting);
        if (inputs.empty() || inputs.size() > mostInputs) return inputs.empty();
        const auto events = sighting.events;
        const uint8_t needs = sighting.needs;
        bool isReadable = false;
        for (const Wish &wish : variations(base, inputs)) {
            const std::optional<Scenario> scenario = kernel_.scenarios.make(wish);
            if (!scenario) continue;
            Replay replay(kernel_, *scenario, search_.events, search_.reach);
            Sightings shown;
            search_.look(replay, shown);
            const auto same = std::ranges::find(shown, sighting.subject, &Sighting::subject);
            const auto wasReached = [&](const Event *event) {
                return !event || (first.seen(event) & needs & ~replay.seen(event)) == 0;
            };
            if (same == shown.end() && llvm::all_of(events, wasReached)) return false;
            // The first sample that shows it has the more readable numbers.
            if (same != shown.end() && same->events == events && !std::exchange(isReadable, true)) {
                sighting = std::move(*same);
                describe(sighting, *scenario);
            }
        }
        sighting.finding.severity = Severity::Warning;
        return true;
    }

    void describe(Sighting &sighting, const Scenario &scenario) const {
        std::vector<std::string> named;
        for (const Term *input : inputsOf(sighting))
            if (!input->name.empty() && input->name != "argc" && !input->source &&
                !input->name.starts_with("gridDim.") && !input->name.starts_with("blockDim."))
                named.push_back(phrase("{0} = {1}", input->name, scenario.values.lookup(input)));
        Finding &finding = sighting.finding;
        if (!finding.witness.empty() && !named.empty() && named.size() <= mostInputsShown)
            finding.witness[0].insert(0, "with " + llvm::join(named, ", ") + ", ");
        addLaunchNote(unit_, kernel_, scenario, finding);
    }

    const Unit &unit_;
    const KernelRun &kernel_;
    const FaultSearch &search_;
    llvm::SmallPtrSet<const void *, 4> judged_;
    Findings certain_;
};

} // namespace

bool hasSighting(const Sightings &sightings, const void *subject) {
    return std::ranges::find(sightings, subject, &Sighting::subject) != sightings.end();
}

Findings findCertainFaults(const Unit &unit, const KernelRun &kernel, const FaultSearch &search) {
    return search.events.empty() ? Findings() : FaultFinder(unit, kernel, search).run();
}

} // namespace cudalint
