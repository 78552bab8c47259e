#include "checks/kernel/loaded_indices.h"

#include "checks/evidence/evidence.h"
#include "checks/flow_findings.h"
#include "checks/kernel/certain_faults.h"
#include "checks/kernel/guard_fixes.h"
#include "checks/kernel/kernel_findings.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

using event::Access;

constexpr size_t mostQueries = 4;

bool hasLoadedIndex(const Event &event) {
    if (!isAccess(event) || !event.region()->size || event.region()->size->is(0)) return false;
    const Term *offset = event.target()->offset;
    return (event.region()->space == Space::Local || isCommonAccess(event)) && offset->has(Data) &&
           !offset->has(Opaque) && !event.guard->has(Opaque) && !event.region()->size->has(Opaque | Data);
}

TermList dataIn(const Term *term) {
    TermList data = symbolsOf(term);
    llvm::erase_if(data, [](const Term *unknown) { return !unknown->has(Data); });
    return data;
}

Finding describe(const Unit &unit, const Event &event, std::string witness) {
    Finding finding = findingInKernel(
        unit, event, phrase("{0} {1} past the end of {2}", nameOf(event), verbOf(event), nameOf(event.region())));
    finding.severity = Severity::Warning;
    finding.witness = {std::move(witness)};
    finding.notes.push_back(originOf(unit, event.region()));
    return finding;
}

/// The code limits the index, and so means to allow all that is within the limit. That is one too many.
std::optional<Finding> findLooseLimit(const Unit &unit, const KernelRun &kernel, const Events &events) {
    Terms &terms = kernel.trace.terms;
    Solver &solver = kernel.trace.solver;
    llvm::DenseSet<std::pair<const Term *, const Term *>> asked;
    for (const Event *event : events) {
        const auto &access = event->get<Access>();
        const Term *offset = access.buffer.offset;
        const Term *size = access.buffer.region->size;
        const TermList data = dataIn(offset);
        const Term *place = partThatMatters(terms, event->guard, offset);
        if (data.size() != 1 || offset->has(Ranging) || dataIn(place).size() > 1) continue;
        const bool mayBeLimited =
            size->is(offset->range.high) || place->has(Data) ||
            llvm::any_of(offset->operands, [](const Term *part) { return part->op == Op::Choice; });
        if (!mayBeLimited || asked.size() == mostQueries || !asked.insert({offset, place}).second) continue;
        const Term *guard = kernel.guardOf(*event);
        const auto isIndirect = [&](const Term *test) {
            return restsOn(test, data[0]) && !llvm::is_contained(symbolsOf(test), data[0]);
        };
        if (llvm::any_of(conjunctsOf(guard), isIndirect) || !solver.implies(place, terms.atMost(offset, size)) ||
            !solver.isPossible(terms.all({place, terms.equal(offset, size), terms.less(access.bytes, size)})) ||
            (size->has(Supplied) && !llvm::all_of(symbolsOf(size), [&](const Term *input) {
                 return restsOn(place, input) || restsOn(offset, input);
             })))
            continue;
        Finding finding = describe(unit, *event,
                                   size->op == Op::Constant
                                       ? phrase("the index comes from data, and the code lets it be {0}; {1} holds {0}",
                                                toString(size->value / access.bytes->value), nameOf(event->region()))
                                       : phrase("the index comes from data, and the code lets it be the size of {0}",
                                                nameOf(event->region())));
        finding.fix = tightenGuard(unit, kernel, *event);
        addEvidence(unit, kernel, {Harm::Overrun, {event}}, nullptr, finding);
        return finding;
    }
    return std::nullopt;
}

/// Data is only added to it, and no test of that data or of the thread's own stands in the way.
bool startsAtKnownPart(const KernelRun &kernel, const Event &event) {
    Terms &terms = kernel.trace.terms;
    const Term *offset = event.target()->offset;
    const Term *start = kernel.knownPartOf(offset);
    return event.region()->variable && event.region()->size->op == Op::Constant &&
           !kernel.restsOnData(kernel.guardOf(event)) && start->has(Ranging) &&
           terms.subtract(offset, start)->isNatural;
}

} // namespace

Findings findLoadedOverruns(const Unit &unit, const KernelRun &kernel) {
    Events events = kernel.select(
        [&](const Event &event) { return hasLoadedIndex(event) && kernel.restsOnData(event.target()->offset); });
    if (std::optional<Finding> finding = findLooseLimit(unit, kernel, events)) return {*finding};
    std::erase_if(events, [&](const Event *event) { return !startsAtKnownPart(kernel, *event); });
    const auto look = [&](Replay &replay, Sightings &sightings) {
        replay.run({}, [&](const Event &event, const Lanes &active) {
            const auto &access = event.get<Access>();
            const Lanes &start = replay.valueOf(kernel.knownPartOf(access.buffer.offset));
            const auto size = static_cast<int64_t>(event.region()->size->value);
            const auto element = static_cast<int64_t>(access.bytes->value);
            for (size_t thread = 0; thread < replay.threads() && !hasSighting(sightings, event.guard); ++thread)
                if (active.holds(thread) && start.isKnown(thread) && start.value(thread) >= size)
                    sightings.push_back(
                        {{event.guard, {&event, nullptr}},
                         describe(unit, event,
                                  phrase("{0} {1} element {2} plus an index from data; {3} holds {4}",
                                         replay.nameOfThread(thread), verbOf(event), start.value(thread) / element,
                                         nameOf(event.region()), size / element)),
                         {Harm::Overrun}});
        });
    };
    return findCertainFaults(unit, kernel, {events, Reach::FirstAndLast}, look);
}

} // namespace cudalint
