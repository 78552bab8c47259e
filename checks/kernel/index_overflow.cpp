#include "analysis/queries/buffers.h"
#include "analysis/queries/judge/conditions.h"
#include "analysis/syntax/syntax.h"
#include "checks/check.h"
#include "checks/editing/rewrite.h"
#include "checks/flow_findings.h"
#include "checks/kernel/certain_faults.h"
#include "checks/kernel/kernel_findings.h"
#include "checks/unit.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

using namespace clang;

constexpr std::string_view explanation = R"(
Arithmetic on `int` or `unsigned` has 32 bits, whatever the type of the variable that gets the result. With a few billion
elements an index or a grid size wraps, and the kernel works on the wrong ones.

```cuda
size_t i = blockIdx.x * blockDim.x + threadIdx.x;                       // wraps, and is then widened
size_t j = static_cast<size_t>(blockIdx.x) * blockDim.x + threadIdx.x;
```

This is reported for sizes that the program has. A plain `int i = blockIdx.x * blockDim.x + threadIdx.x` is no finding,
and neither is a hash that wraps on purpose.

The `strict` profile adds what takes a caller's huge sizes: a product that becomes an offset or the size of an allocation,
and an index that is widened too late to match a 64-bit count. A check or a cast on the host that keeps it within 32 bits
is honoured.
)";

/// The first product that is computed, or else the sum itself.
const BinaryOperator *arithmeticAt(const Expr *site) {
    const auto *operation = dyn_cast<BinaryOperator>(site->IgnoreParenCasts());
    if (!operation || operation->isAssignmentOp()) return nullptr;
    if (operation->getOpcode() == BO_Add)
        for (const Expr *part : {operation->getLHS(), operation->getRHS()})
            if (const BinaryOperator *inner = arithmeticAt(part); inner && inner->getOpcode() == BO_Mul) return inner;
    return operation;
}

/// Only where the result is used at once, or goes into 64 bits: a 32-bit variable would cut it down again.
std::optional<Fix> widen(const Unit &unit, const Event &event) {
    const Expr *site = unit.expressionAt(event.site);
    const FunctionDecl *function = unit.declarationOf(event.stack->function);
    if (!site || !function) return std::nullopt;
    const BinaryOperator *operation = arithmeticAt(site);
    const std::vector<const Stmt *> path = pathTo(function->getBody(), site);
    const auto user = std::ranges::find_if_not(path.rbegin(), path.rend(), [](const Stmt *node) {
        const auto *part = dyn_cast<Expr>(node);
        return part && isa<ParenExpr, ImplicitCastExpr, BinaryOperator>(part) &&
               part->getType()->isSpecificBuiltinType(BuiltinType::Int) +
                       part->getType()->isSpecificBuiltinType(BuiltinType::UInt) >
                   0;
    });
    const auto *wide = user == path.rend() ? nullptr : dyn_cast<Expr>(*user);
    if (!operation || !wide ||
        !(isa<ArraySubscriptExpr>(wide) ||
          (isa<CastExpr, BinaryOperator>(wide) && unit.ast().getTypeSize(wide->getType()) == 64)))
        return std::nullopt;
    const Expr *factor = operation->getLHS()->IgnoreImpCasts();
    while (const auto *inner = dyn_cast<BinaryOperator>(factor)) factor = inner->getLHS()->IgnoreImpCasts();
    const bool isWrapped = isa<ParenExpr>(factor) && !factor->getBeginLoc().isMacroID();
    return Rewrite(unit, site)
        .forAnyInstance()
        .surround(factor->getSourceRange(), isWrapped ? "static_cast<size_t>" : "static_cast<size_t>(",
                  isWrapped ? "" : ")")
        .fix("compute it in 64 bits");
}

/// By what the access's offset is a multiple of `index`, give or take what is not part of that; 0 if it is none.
Int scaleOf(Terms &terms, const event::Access &access, const Term *index) {
    Int scale = 0;
    for (const Term *symbol : symbolsOf(index)) {
        const Term *own = terms.slopeOf(index, symbol);
        const Term *whole = terms.slopeOf(access.buffer.offset, symbol);
        const Term *ratio = own->is(0) ? terms.zero() : terms.divide(whole, own);
        if (ratio->op != Op::Constant || terms.multiply(ratio, own) != whole || (scale != 0 && ratio->value != scale) ||
            ratio->is(0))
            return 0;
        scale = ratio->value;
    }
    return scale;
}

Finding describe(const Unit &unit, const Event &event, std::string witness) {
    Finding finding =
        findingInKernel(unit, event, phrase("'{0}' is computed in 32 bits, and wraps", unit.bareText(event.site)));
    finding.witness = {std::move(witness)};
    finding.causes.push_back(causeOf(event.inLaunch));
    finding.fix = widen(unit, event);
    return finding;
}

/// An index from data can only get to the end of this buffer by wrapping.
std::optional<Finding> findInLargeBuffer(const Unit &unit, const KernelRun &kernel, const Event &event,
                                         const Events &accesses) {
    Terms &terms = kernel.trace.terms;
    const auto &[exact, limit] = event.get<event::Overflow>();
    for (const Event *each : accesses) {
        const auto &access = each->get<event::Access>();
        const Region *region = access.buffer.region;
        const Term *size = region->size;
        const Int scale = size && size->op == Op::Constant ? scaleOf(terms, access, exact) : 0;
        if (scale <= 0) continue;
        const Int rest = terms.subtract(access.buffer.offset, terms.scale(exact, scale))->range.high;
        if (rest < 0 || (size->value - rest) / scale <= limit + exact->coefficients[0]) continue;
        Finding finding = describe(unit, event,
                                   phrase("it must get to {0} for the end of {1}, and its type ends at {2}",
                                          toString((size->value - rest) / scale), nameOf(region), toString(limit)));
        finding.severity = Severity::Warning;
        finding.notes.push_back(originOf(unit, region));
        return finding;
    }
    return std::nullopt;
}

/// The launch takes its grid from a 64-bit count, and the kernel compares the widened index with that.
std::optional<Finding> findWidenedTooLate(const Unit &unit, const KernelRun &kernel, const Event &event) {
    if (event.site->type->size != 8 || !unit.isStrict()) return std::nullopt;
    for (const Event *other : kernel.launch.events) {
        const auto *bound = other->as<event::Bound>();
        if (!bound || bound->index != event.get<event::Overflow>().exact || bound->limit->op != Op::Symbol ||
            bound->limit->range.high <= UINT32_MAX || kernel.run.narrowed.contains(bound->limit))
            continue;
        constexpr int64_t count = int64_t{1} << 33;
        const std::optional<Scenario> scenario =
            kernel.scenarios.make({.all = 1024, .odd = bound->limit, .value = count});
        if (!scenario || scenario->values.lookup(bound->limit) != count || scenario->grid[0] > INT32_MAX ||
            scenario->grid[0] * scenario->block[0] <= UINT32_MAX)
            continue;
        Finding finding = describe(unit, event,
                                   phrase("assuming {0} = {1}, block {2} gets the indices of block 0",
                                          bound->limit->name.empty() ? "a count" : bound->limit->name, count,
                                          count / 2 / scenario->block[0]));
        finding.severity = Severity::Warning;
        // It takes huge sizes, so it explains nothing that goes wrong with ordinary ones.
        finding.causes = {causeOf(&event)};
        finding.isForStrict = true;
        addLaunchNote(unit, kernel, *scenario, finding);
        return finding;
    }
    return std::nullopt;
}

/// A product of the caller's sizes, which wraps only for large ones.
std::optional<Finding> judgeSupplied(const Unit &unit, const Trace &trace, const Event &event, const Event &user,
                                     Finding finding) {
    const auto &[exact, limit] = event.get<event::Overflow>();
    const std::optional<Witness> witness =
        findExtreme(trace, user.guard, trace.terms.less(trace.terms.constant(limit), exact));
    if (!witness) return std::nullopt;
    finding.witness = {phrase("{0}it is {1}, and the type ends at {2}", witness->inputsOf(exact),
                              toString(witness->valueOf(exact)), toString(limit))};
    finding.severity = Severity::Warning;
    finding.isForStrict = true;
    // It takes huge sizes, so it explains nothing that goes wrong with ordinary ones.
    finding.causes = {causeOf(&event)};
    finding.fix = widen(unit, event);
    return finding;
}

Findings findForLargeSizes(const Unit &unit, const KernelRun &kernel) {
    const Events accesses = unit.isStrict() ? kernel.select(isCommonAccess) : Events();
    for (const Event *event : kernel.launch.events) {
        const auto *overflow = event->as<event::Overflow>();
        if (!overflow || !overflow->exact->has(Supplied) || overflow->limit > UINT32_MAX) continue;
        const auto user = llvm::find_if(accesses, [&](const Event *access) {
            return access->region()->space != Space::Shared &&
                   scaleOf(kernel.trace.terms, access->get<event::Access>(), overflow->exact) > 0;
        });
        if (user == accesses.end()) continue;
        const std::optional<Finding> finding =
            judgeSupplied(unit, kernel.trace, *event, **user, describe(unit, *event, ""));
        return finding ? Findings{*finding} : Findings();
    }
    return {};
}

Findings findIn(const Unit &unit, const KernelRun &kernel) {
    const Events suspects =
        kernel.isImagined() ? Events() : kernel.select([](const Event &event) { return event.is<event::Overflow>(); });
    const Events accesses = suspects.empty() ? Events() : kernel.select(isCommonAccess);
    Events indices;
    for (const Event *event : suspects) {
        const Term *value = event->get<event::Overflow>().exact;
        if (const std::optional<Finding> finding = value->has(Data) ? findInLargeBuffer(unit, kernel, *event, accesses)
                                                   : value->has(Supplied) || kernel.launch.grid[0].term->has(Supplied)
                                                       ? findWidenedTooLate(unit, kernel, *event)
                                                       : std::nullopt)
            return {*finding};
        const auto isIndexedBy = [&](const Event *access) {
            return scaleOf(kernel.trace.terms, access->get<event::Access>(), value) > 0;
        };
        if (!value->has(Data | Supplied) &&
            kernel.scenarios.inputsOf({kernel.guardOf(*event), kernel.launch.grid[0].term}).empty() &&
            llvm::any_of(accesses, isIndexedBy))
            indices.push_back(event);
    }
    const auto look = [&](Replay &replay, Sightings &sightings) {
        for (const Index &block : replay.scenario.cornerBlocks())
            replay.run(block, [&](const Event &event, const Lanes &active) {
                const auto &[exact, limit] = event.get<event::Overflow>();
                const Lanes &value = replay.valueOf(exact);
                for (size_t thread = 0; thread < replay.threads() && sightings.empty(); ++thread)
                    if (active.holds(thread) && value.isKnown(thread) && value.value(thread) > limit)
                        sightings.push_back({{&kernel, {&event, nullptr}},
                                             describe(unit, event,
                                                      phrase("{0} needs {1}, and the type ends at {2}",
                                                             replay.nameOfThread(thread, block), value.value(thread),
                                                             toString(limit)))});
            });
    };
    return findCertainFaults(unit, kernel, {indices, Reach::FirstAndLast}, look);
}

/// Arithmetic of the host that wraps on its way to a grid or to the size of a buffer.
Findings findOnHost(const Unit &unit) {
    Findings findings;
    forEachEvent(unit.trace(), [&](const Run &run, const Event &event) {
        if (!event.is<event::Overflow>()) return;
        const auto &[exact, limit] = event.get<event::Overflow>();
        if (exact->op != Op::Constant && !unit.isStrict()) return;
        const auto restsOnIt = [&](const Value &value) { return value.overflow == &event; };
        const auto user = llvm::find_if(run.events, [&](const Event *later) {
            const auto *launch = later->as<Launch>();
            if (exact->op != Op::Constant && !later->is<event::Allocation>()) return false;
            return launch ? llvm::any_of(launch->grid, restsOnIt)
                          : isCudaTransfer(*later) && restsOnIt(later->extent().bytes);
        });
        if (user == run.events.end()) return;
        Finding finding =
            findingAt(unit, event, phrase("'{0}' is computed in 32 bits, and wraps", unit.text(event.site)));
        finding.notes.push_back(
            {unit.span((*user)->site), (*user)->is<Launch>() ? "it sizes this grid" : "it gives this size"});
        if (exact->op != Op::Constant) {
            if (std::optional<Finding> latent = judgeSupplied(unit, unit.trace(), event, **user, std::move(finding)))
                findings.push_back(std::move(*latent));
            return;
        }
        finding.witness = {phrase("it is {0}, and the type ends at {1}", toString(exact->value), toString(limit))};
        finding.causes.push_back(causeOf(*user));
        finding.fix = widen(unit, event);
        findings.push_back(std::move(finding));
    });
    return findings;
}

Findings run(const Unit &unit) {
    Findings findings = findOnHost(unit);
    llvm::append_range(findings, findInKernels(unit, findIn));
    llvm::append_range(findings, findInKernels(unit, findForLargeSizes));
    return findings;
}

const RegisteredCheck check({.name = "index-overflow",
                             .category = "kernel",
                             .severity = Severity::Error,
                             .summary = "An index or a grid size wraps in 32-bit arithmetic",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
