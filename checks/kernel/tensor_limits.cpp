#include "checks/kernel/tensor_limits.h"

#include "analysis/queries/judge/conditions.h"
#include "analysis/trace/tensor.h"
#include "checks/evidence/evidence.h"
#include "checks/flow_findings.h"
#include "checks/kernel/indexing.h"
#include "checks/kernel/kernel_findings.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

constexpr size_t mostQueries = 8;

/// A flat access counts as a subscript of one dimension.
std::optional<event::Subscript> subscriptOf(Terms &terms, const Event &event) {
    if (const auto *subscript = event.as<event::Subscript>()) return *subscript;
    const Region *region = isCommonAccess(event) ? event.region() : nullptr;
    const Term *count = region ? countOfTensor(region) : nullptr;
    if (!count || region->tensor->areStridesRead || count->op == Op::Constant) return std::nullopt;
    const auto &access = event.get<event::Access>();
    if (commonFactorOf(access.buffer.offset) % access.bytes->value != 0 || !event.site ||
        !event.site->type->isArithmetic() || !region->tensor->hasTypedPointer)
        return std::nullopt;
    return event::Subscript{region, terms.divide(access.buffer.offset, access.bytes), count};
}

/// The code limits the index, and so means to allow all that is within the limit, whatever else it asks of the data.
std::optional<Witness> passesLooseLimit(const KernelRun &kernel, const Event &event,
                                        const event::Subscript &subscript) {
    Terms &terms = kernel.trace.terms;
    const Term *limit = terms.atMost(subscript.index, subscript.count);
    TermList tests = conjunctsOf(event.guard);
    if (!llvm::is_contained(tests, limit) || kernel.guardOf(event)->has(Opaque)) return std::nullopt;
    llvm::erase_if(tests, [&](const Term *test) { return kernel.restsOnData(test); });
    return findExtreme(
        kernel.trace, terms.all(tests),
        terms.both(terms.equal(subscript.index, subscript.count), terms.less(terms.one(), subscript.count)));
}

} // namespace

std::optional<Finding> findIndexPastTensor(const Unit &unit, const KernelRun &kernel) {
    Terms &terms = kernel.trace.terms;
    llvm::DenseSet<const Term *> asked;
    for (const Event *event : kernel.launch.events) {
        const std::optional<event::Subscript> subscript = subscriptOf(terms, *event);
        if (!subscript || subscript->index->has(Opaque) || subscript->count->has(Opaque)) continue;
        const Term *isPast = terms.atMost(subscript->count, subscript->index);
        if (isPast->is(0) || terms.decide(isPast, event->guard) == false) continue;
        // A size that nothing on the way mentions is the caller's to match.
        const auto isMentioned = [&](const Term *size) { return restsOn(kernel.guardOf(*event), size); };
        if (!llvm::all_of(symbolsOf(subscript->count), isMentioned) || !asked.insert(isPast).second) continue;
        std::optional<Witness> witness = passesLooseLimit(kernel, *event, *subscript);
        if (!witness && event->is<event::Subscript>() && asked.size() <= mostQueries)
            // Beyond that, the guard has seen an index that wrapped.
            witness = findCertain(kernel.trace, event->guard,
                                  terms.both(isPast, terms.atMost(subscript->index, terms.constant(INT32_MAX))));
        if (!witness) continue;
        Finding finding =
            findingInKernel(unit, *event,
                            phrase("{0} indexes past the end of {1}{2}", nameOf(*event),
                                   event->is<event::Subscript>() ? "a dimension of " : "", nameOf(subscript->elements)),
                            {.restsOnLaunch = true});
        finding.severity = Severity::Warning;
        finding.witness = {phrase("{0}the index gets to {1}, and the size is {2}", witness->inputsOf(subscript->count),
                                  toString(witness->valueOf(subscript->index)),
                                  toString(witness->valueOf(subscript->count)))};
        finding.notes.push_back(originOf(unit, subscript->elements));
        finding.causes.push_back(causeOf(subscript->elements));
        const Events accesses = kernel.select([&](const Event &use) {
            return use.order >= event->order && isAccess(use) && use.region() == subscript->elements;
        });
        if (!accesses.empty())
            addEvidence(unit, kernel, {.harm = Harm::Overrun, .events = {accesses[0]}, .isBeyond = isPast}, &*witness,
                        finding);
        return finding;
    }
    return std::nullopt;
}

} // namespace cudalint
