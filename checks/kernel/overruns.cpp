#include "checks/kernel/overruns.h"

#include "analysis/queries/buffers.h"
#include "checks/evidence/evidence.h"
#include "checks/flow_findings.h"
#include "checks/kernel/certain_faults.h"
#include "checks/kernel/guard_fixes.h"
#include "checks/kernel/kernel_findings.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

/// For accesses whose last thread may be in a block that the replay leaves out.
constexpr size_t mostQueries = 4;

bool mayOverrun(const KernelRun &kernel, const Event &event) {
    if (!isAccess(event)) return false;
    const auto &access = event.get<event::Access>();
    const Region *region = access.buffer.region;
    if (!region->size || (region->size->is(0) && region != kernel.launch.dynamicShared)) return false;
    if (region->space != Space::Local && !isCommonAccess(event)) return false;
    const auto isLoaded = [](const Term *input) { return input->source != nullptr; };
    if (kernel.restsOnData(access.buffer.offset) ||
        (access.buffer.offset->has(Opaque) && llvm::any_of(kernel.scenarios.inputsOf(access.buffer.offset), isLoaded)))
        return false;
    // A test of data may be what keeps an index in range, or the last blocks out.
    const bool isPrivate = region->space == Space::Local || region->space == Space::Shared;
    for (const Term *test : conjunctsOf(kernel.guardOf(event))) {
        const auto isInOffset = [&](const Term *symbol) {
            const bool followsLoop = event.loop && restsOn(symbol->source, event.loop->iteration) &&
                                     restsOn(access.buffer.offset, event.loop->iteration);
            return followsLoop || restsOn(access.buffer.offset, symbol);
        };
        if (kernel.restsOnData(test) && (!isPrivate || llvm::any_of(symbolsOf(test), isInOffset))) return false;
    }
    Terms &terms = kernel.trace.terms;
    const Term *fits = terms.atMost(terms.add(access.buffer.offset, access.bytes), region->size);
    return access.buffer.offset->range.low < 0 || terms.decide(fits, event.guard) != true;
}

/// `begin` and `end` are the furthest that any thread gets, in bytes.
Finding describe(const Unit &unit, const KernelRun &kernel, const Event &event, const std::string &thread, int64_t at,
                 int64_t size, int64_t begin, int64_t end) {
    const auto &access = event.get<event::Access>();
    const Region *region = access.buffer.region;
    const auto element = static_cast<int64_t>(access.bytes->value);
    Finding finding = findingInKernel(unit, event,
                                      phrase("{0} {1} {2} of {3}", nameOf(event), verbOf(event),
                                             at < 0 ? "before the start" : "past the end", nameOf(region)),
                                      {.restsOnLaunch = region->space != Space::Local});
    finding.witness = {phrase("{0} {1} element {2}; {3} holds {4}", thread, verbOf(event),
                              (at < 0 ? at - element + 1 : at) / element, nameOf(region), size / element),
                       pictureOf(size / element, (begin - element + 1) / element * (begin < 0 ? 1 : 0),
                                 (end + element - 1) / element)};
    finding.notes.push_back(originOf(unit, region));
    finding.causes.push_back(causeOf(event.inLaunch));
    if (at >= 0 && end == size + element) finding.fix = tightenGuard(unit, kernel, event);
    if (at >= 0 && !finding.fix)
        finding.fix = addGuard(unit, kernel, event, kernel.trace.terms.divide(region->size, access.bytes));
    return finding;
}

void look(const Unit &unit, Replay &replay, Sightings &sightings) {
    struct Overrun {
        const Event *event = nullptr;
        std::string thread;
        size_t rank = 0;
        int64_t at = 0;
        int64_t size = 0;
        int64_t begin = 0;
        int64_t end = 0;
    };
    llvm::MapVector<const Region *, Overrun> overruns;
    for (const Index &block : replay.scenario.cornerBlocks())
        replay.run(block, [&](const Event &event, const Lanes &active) {
            const auto &access = event.get<event::Access>();
            const std::optional<int64_t> size = replay.numberOf(access.buffer.region->size);
            if (size == 0 && !access.buffer.region->size->is(0)) return;
            const Lanes &offset = replay.valueOf(access.buffer.offset);
            for (size_t thread = 0; size >= 0 && thread < std::max(active.size(), offset.size()); ++thread) {
                const int64_t at = offset.value(thread);
                const int64_t end = at + static_cast<int64_t>(access.bytes->value);
                if (!active.holds(thread) || !offset.isKnown(thread) || (at >= 0 && end <= size)) continue;
                Overrun &overrun = overruns[access.buffer.region];
                if (!overrun.event || event.order < overrun.event->order)
                    overrun = {&event, replay.nameOfThread(thread, block), thread, at, *size, 0, *size};
                if (overrun.event != &event) continue;
                overrun.begin = std::min(overrun.begin, at);
                overrun.end = std::max(overrun.end, end);
            }
        });
    for (const auto &[region, o] : overruns) {
        Suspicion suspicion{region, {o.event, nullptr}};
        if (region->space == Space::Shared && !replay.kernel.testsBlockIndex(o.event->target()->offset))
            suspicion.threads = {o.rank, o.rank};
        sightings.push_back({suspicion,
                             describe(unit, replay.kernel, *o.event, o.thread, o.at, o.size, o.begin, o.end),
                             {Harm::Overrun}});
    }
    std::ranges::sort(sightings, {}, [](const Sighting &sighting) { return sighting.events[0]->order; });
}

/// A guard that is off by one in a loop over the grid, or under a grid that is too large, lets one thread through in
/// some block in the middle. That takes the solver.
std::optional<Finding> findInAnyBlock(const Unit &unit, const KernelRun &kernel, const Events &events) {
    Terms &terms = kernel.trace.terms;
    llvm::SmallDenseSet<std::pair<const Term *, const Term *>> asked;
    for (const Event *event : events) {
        const auto &access = event->get<event::Access>();
        const Term *size = access.buffer.region->size;
        const Term *oneTooFar = terms.atMost(access.buffer.offset, size);
        if (terms.slopeOf(access.buffer.offset, kernel.launch.blockIndex[0])->is(0)) continue;
        const Term *lastIndex =
            terms.atMost(terms.divide(access.buffer.offset, access.bytes), terms.divide(size, access.bytes));
        const bool isNearMiss =
            terms.decide(oneTooFar, event->guard) == true || llvm::is_contained(conjunctsOf(event->guard), lastIndex);
        if (!isNearMiss || asked.size() == mostQueries || !asked.insert({event->guard, lastIndex}).second) continue;
        const std::optional<Witness> witness = overruns(unit.trace(), *event, access.buffer);
        if (!witness) continue;
        const auto number = [&](const Term *term) { return static_cast<int64_t>(witness->valueOf(term)); };
        const std::string thread = phrase("{0}thread {1} of block {2}", witness->inputsOf(size),
                                          number(kernel.launch.threadIndex[0]), number(kernel.launch.blockIndex[0]));
        Finding finding = describe(unit, kernel, *event, thread, number(access.buffer.offset), number(size), 0,
                                   number(access.buffer.offset) + number(access.bytes));
        finding.notes.push_back({unit.span(kernel.event.site), "launched here"});
        addEvidence(unit, kernel, {Harm::Overrun, {event}}, &*witness, finding);
        return finding;
    }
    return std::nullopt;
}

} // namespace

std::optional<Finding> findOverrun(const Unit &unit, const KernelRun &kernel,
                                   llvm::function_ref<bool(const Event &)> wanted) {
    const Events events = kernel.select([&](const Event &event) { return wanted(event) && mayOverrun(kernel, event); });
    Findings findings = findCertainFaults(unit, kernel, {events, Reach::FirstAndLast, {.isRagged = true}},
                                          std::bind_front(look, std::cref(unit)));
    if (!findings.empty()) return std::move(findings[0]);
    return kernel.isImagined() ? std::nullopt : findInAnyBlock(unit, kernel, events);
}

} // namespace cudalint
