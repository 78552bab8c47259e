#include "checks/kernel/scattered_sums.h"

#include "analysis/queries/buffers.h"
#include "analysis/trace/tensor.h"
#include "checks/flow_findings.h"
#include "checks/kernel/certain_faults.h"
#include "checks/kernel/kernel_findings.h"
#include "checks/kernel/race_fixes.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

using Mode = event::Access::Mode;

bool isScattered(const KernelRun &kernel, const Event &event) {
    const Term *offset = isGlobalWrite(event) ? event.target()->offset : nullptr;
    return offset && !offset->has(Opaque | Contended) && kernel.restsOnData(offset) && kernel.differsInBlock(offset);
}

/// A table of ranges, or a test of the index, may give each thread elements of its own.
bool mayBeSharedOut(const KernelRun &kernel, const Event &update) {
    const Term *offset = update.target()->offset;
    for (const Term *test : conjunctsOf(kernel.guardOf(update))) {
        if (test->has(Opaque | Contended)) return true;
        if (kernel.restsOnData(test) && (test->has(Ranging) || llvm::any_of(symbolsOf(test), [&](const Term *unknown) {
                                             return unknown->has(Data) && !restsOn(offset, unknown);
                                         })))
            return true;
    }
    return llvm::any_of(kernel.launch.events, [&](const Event *earlier) {
        return earlier->order < update.order && earlier->is<event::WarpOperation, event::Handshake>();
    });
}

/// Also by way of the address that an index is loaded from.
bool movesWith(const Term *offset, const Term *iteration) {
    return llvm::any_of(symbolsOf(offset), [&](const Term *unknown) {
        return unknown == iteration || (unknown->source && movesWith(unknown->source, iteration));
    });
}

/// One thread comes to the element only once, so that `=` would do if no other came.
bool isOnlyUpdate(const KernelRun &kernel, const Event &update) {
    for (const LoopNest *loop = update.loop; loop; loop = loop->outer)
        if (!movesWith(update.target()->offset, loop->iteration)) return false;
    return llvm::none_of(kernel.launch.events, [&](const Event *other) {
        return other != &update && isGlobalWrite(*other) && other->target()->term == update.target()->term;
    });
}

/// What says that several threads come to one element. It has no span if nothing does.
Note evidenceOfRepeats(const Unit &unit, const KernelRun &kernel, const Event &update) {
    const Region *region = update.region();
    for (const Event *other : kernel.launch.events)
        if (other->accesses(Mode::Atomic) && other->region() == region && isScattered(kernel, *other))
            return {placeOf(unit, *other), "here the same buffer is updated atomically"};
    Events writes = kernel.run.eventsOn(region);
    std::erase_if(writes, [&](const Event *use) { return !writesTo(*use, region) || use->inLaunch == &kernel.event; });
    const auto later = llvm::find_if(writes, [&](const Event *use) { return use->order > kernel.event.order; });
    if (later == writes.begin() || !isOnlyUpdate(kernel, update)) return {};
    const Event &last = *later[-1];
    const auto *fill = last.as<event::Fill>();
    const auto isAgain = [&](const Event *use) { return use->inLaunch && use->site == update.site; };
    const bool isCleared = fill ? fill->value && fill->value.term->is(0)
                                : &last == writes[0] && region->tensor && region->tensor->startsCleared;
    if (!isCleared || llvm::any_of(writes, isAgain)) return {};
    return {unit.span(last.site), "it is cleared here, so adding is of use only if indices repeat"};
}

} // namespace

Findings findScatteredSums(const Unit &unit, const KernelRun &kernel) {
    Events updates;
    llvm::DenseMap<const Event *, Note> evidence;
    for (const Event *event : kernel.launch.events) {
        if (!event->accesses(Mode::Write) || !isScattered(kernel, *event) || !isUpdate(*event) ||
            mayBeSharedOut(kernel, *event))
            continue;
        evidence[event] = evidenceOfRepeats(unit, kernel, *event);
        if (evidence[event].span) updates.push_back(event);
    }
    const auto look = [&](Replay &replay, Sightings &sightings) {
        replay.run({}, [&](const Event &update, const Lanes &active) {
            const Lanes &start = replay.valueOf(kernel.knownPartOf(update.target()->offset));
            llvm::DenseMap<int64_t, size_t> first;
            for (size_t thread = 0; thread < replay.threads() && !hasSighting(sightings, update.region()); ++thread) {
                if (!active.mayHold(thread) || !start.isKnown(thread)) continue;
                const auto [other, isNew] = first.try_emplace(start.value(thread), thread);
                if (isNew) continue;
                Finding finding = findingInKernel(
                    unit, update,
                    phrase("threads of {0} update {1} at the same time", nameOf(update), nameOf(update.region())));
                finding.severity = Severity::Warning;
                finding.witness = {phrase("data may lead {0} and {1} to the same element; the update is not atomic",
                                          replay.nameOfThread(other->second), replay.nameOfThread(thread))};
                finding.notes.push_back(evidence[&update]);
                finding.fix = makeAtomic(unit, update);
                // What hides it as a possible race hides this too.
                finding.formerly = {{finding.innermost(), "possible-race"}};
                sightings.push_back({{update.region(), {&update, nullptr}}, std::move(finding), {Harm::Race}});
            }
            // Sizes for which no two threads start at one place say nothing of those for which they do.
            if (!hasSighting(sightings, update.region())) replay.discount(&update);
        });
    };
    return findCertainFaults(unit, kernel, {updates}, look);
}

} // namespace cudalint
