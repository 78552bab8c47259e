#include "checks/kernel/race_findings.h"

#include "checks/flow_findings.h"
#include "checks/kernel/kernel_findings.h"
#include "checks/kernel/race_fixes.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

using Mode = event::Access::Mode;

/// The write, if the two are the same update in different threads.
const Event *updateOf(const RaceEvidence &evidence, const Event &first, const Event &second) {
    if (evidence.readOfUpdate(first) == &second) return &first;
    const Event *read = evidence.readOfUpdate(second);
    return read && (&first == &second || read == &first) ? &second : nullptr;
}

std::string witnessOf(const Unit &unit, const Replay &replay, const Race &race, const char *lack) {
    const Event &first = race.earlier.event();
    const Event &second = race.later.event();
    const bool acrossBlocks = race.earlier.step->block != race.later.step->block;
    const auto nameOfUser = [&](const ThreadUse &use) {
        return acrossBlocks ? replay.nameOfThread(use.thread, use.step->block) : replay.nameOfThread(use.thread);
    };
    if (race.place == Race::Place::Known)
        return phrase("{0} {1} {2} while {3} {4} it; {5}", nameOfUser(race.later), verbOf(second),
                      nameOfElement(unit, second, race.offset), nameOfUser(race.earlier), verbOf(first), lack);
    if (race.place == Race::Place::InRange) {
        const bool isFirstLoaded = replay.kernel.restsOnData(first.target()->offset);
        return phrase("{0} {1} an element that data picks, among those that other threads {2}; {3}",
                      nameOfUser(isFirstLoaded ? race.earlier : race.later), verbOf(isFirstLoaded ? first : second),
                      llvm::StringRef(verbOf(isFirstLoaded ? second : first)).drop_back(), lack);
    }
    if (race.kind == RaceKind::Certain)
        return phrase("more threads get here than {0} has elements, so two share one whatever the data; {1}",
                      nameOf(second.region()), lack);
    return phrase("data may lead {0} and {1} to the same element; {2}", nameOfUser(race.earlier),
                  nameOfUser(race.later), lack);
}

Suspicion suspicionOf(const Race &race) {
    const RaceStep &earlier = *race.earlier.step;
    const RaceStep &later = *race.later.step;
    Suspicion suspicion{later.event->region(), {earlier.event, later.event}, Replay::Once | Replay::SeveralBlocks};
    if (earlier.block != later.block) return suspicion;
    suspicion.needs = Replay::Once | Replay::SeveralThreads;
    suspicion.threads = {race.earlier.thread, race.later.thread};
    // A race between two iterations takes a run in which that loop repeats.
    const auto [one, other] = std::ranges::mismatch(earlier.iterations, later.iterations);
    if (one != earlier.iterations.end() && other != later.iterations.end() && one->first == other->first)
        suspicion.needs |= Replay::repeated(one - earlier.iterations.begin());
    return suspicion;
}

} // namespace

Sighting describeRace(const Unit &unit, const Replay &replay, const RaceEvidence &evidence, Race race) {
    const bool acrossBlocks = race.earlier.step->block != race.later.step->block;
    if (acrossBlocks && race.earlier.event().order > race.later.event().order) std::swap(race.earlier, race.later);
    const Event &first = race.earlier.event();
    const Event &second = race.later.event();
    const Event *update = updateOf(evidence, first, second);
    const bool isPossible = race.kind == RaceKind::Possible;
    const bool inOneWarp = !acrossBlocks && race.earlier.thread / lanesPerWarp == race.later.thread / lanesPerWarp;
    const bool isPlainRead = first.accesses(Mode::Read) && isAtomic(second) && isPossible;
    const Event &here = update ? *update : isPlainRead ? first : second;
    const Event &other = isPlainRead ? second : first;

    Finding finding = findingInKernel(
        unit, here,
        phrase(update ? "{0} of {1} {2}update {3} at the same time" : "{0} of {1} {2}race on {3}",
               acrossBlocks ? "blocks" : "threads", nameOf(second), isPossible ? "may " : "", nameOf(second.region())),
        {.partner = &other});
    const char *lack = update         ? "the update is not atomic"
                       : acrossBlocks ? "nothing orders the blocks of a launch"
                       : inOneWarp    ? "no barrier lies between, and a warp does not run in lockstep"
                                      : "no barrier lies between";
    if (isPlainRead || (isAtomic(first) && isAtomic(second)))
        lack = isPlainRead ? "the read is not atomic" : "the atomic holds only within a block";
    finding.witness = {witnessOf(unit, replay, race, lack)};
    if (!update && (other.site != second.site || other.stack != second.stack || isPlainRead))
        finding.notes.insert(finding.notes.begin(),
                             {placeOf(unit, other), phrase("another thread {0} it here", verbOf(other))});
    if (race.place == Race::Place::InRange || (!update && (!race.earlier.isSure || !race.later.isSure)))
        finding.severity = Severity::Warning;
    if (update)
        finding.fix = makeAtomic(unit, *update);
    else if (!acrossBlocks && !isPossible)
        finding.fix = addBarrier(unit, replay.kernel, first, second);
    return {suspicionOf(race),
            std::move(finding),
            {.harm = Harm::Race,
             .blocks = {{race.earlier.step->block, race.later.step->block}},
             .threads = {{race.earlier.thread, race.later.thread}},
             .offset = race.place == Race::Place::Known ? std::optional(race.offset) : std::nullopt}};
}

} // namespace cudalint
