#include "checks/kernel/surplus_threads.h"

#include "analysis/queries/replay/replay.h"
#include "checks/evidence/evidence.h"
#include "checks/flow_findings.h"
#include "checks/kernel/guard_fixes.h"
#include "checks/kernel/indexing.h"
#include "checks/kernel/kernel_findings.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

/// The first quotient that `term` is computed from.
const Term *quotientIn(const Term *term, int depth) {
    if (term->op == Op::Quotient) return term;
    for (const Term *operand : depth > 0 ? llvm::ArrayRef(term->operands) : llvm::ArrayRef<const Term *>())
        if (const Term *quotient = quotientIn(operand, depth - 1)) return quotient;
    return nullptr;
}

/// `n` for `(n + each - 1) / each`, `(n - 1) / each + 1` or `n / each + 1`, also where the 1 depends on the remainder;
/// null for any other form.
const Term *roundedUpCount(Terms &terms, const Term *blocks, const Term *quotient) {
    const Term *dividend = quotient->operands[0];
    const Term *each = quotient->operands[1];
    const Term *divides = terms.equal(terms.remainder(dividend, each), terms.zero());
    if (dividend->has(Opaque)) return nullptr;
    if (terms.given(blocks, divides) == quotient &&
        terms.given(blocks, terms.negate(divides)) == terms.add(quotient, 1))
        return dividend;
    const Term *count = blocks == quotient                 ? terms.add(terms.subtract(dividend, each), 1)
                        : blocks != terms.add(quotient, 1) ? nullptr
                        : dividend->isNatural              ? dividend
                                                           : terms.add(dividend, 1);
    const bool isRange = count && count->op == Op::Sum && count->value == 0 && !restsOn(count, each);
    return count && (count->isNatural || isRange) ? count : nullptr;
}

/// The term, and the constants that it chooses from: the host may pick a tile that the kernel has built in.
TermList alternativesOf(const Term *term) {
    TermList all = {term};
    for (const Term *branch :
         term->op == Op::Choice ? llvm::ArrayRef(term->operands).drop_front() : llvm::ArrayRef<const Term *>())
        for (const Term *one : alternativesOf(branch))
            if (one->op == Op::Constant && !llvm::is_contained(all, one)) all.push_back(one);
    return all;
}

/// Has `a >> k` as a quotient.
const Term *withQuotients(Terms &terms, const Term *blocks) {
    const Term *shift = blocks->op == Op::Sum && blocks->operands.size() == 1 ? blocks->operands[0] : blocks;
    if (shift->op != Op::ShiftRight || !shift->operands[1]->range.within({1, 30}) ||
        shift->operands[1]->op != Op::Constant)
        return blocks;
    return terms.add(terms.subtract(blocks, shift),
                     terms.divide(shift->operands[0], terms.constant(Int{1} << shift->operands[1]->value)));
}

/// The host checks or passes on the rounded size, and so has padded its buffers.
bool isPaddedByHost(const KernelRun &kernel, const Term *quotient) {
    TermList known = conjunctsOf(kernel.event.guard);
    llvm::erase_if(known, [&](const Term *test) { return symbolsOf(test).size() <= symbolsOf(quotient).size(); });
    for (const Argument &argument : kernel.launch.arguments)
        if (argument.term != quotient) known.push_back(argument.term);
    return llvm::any_of(known, [&](const Term *term) { return restsOn(term, quotient); });
}

/// The grid along one axis, which gives each block `each` of `count` elements.
class RoundedAxis {
public:
    RoundedAxis(const Unit &unit, const KernelRun &kernel, int axis, const Term *quotient, const Term *count,
                const Term *each)
        : unit_(unit), kernel_(kernel), terms_(kernel.trace.terms), axis_(axis), block_(kernel.launch.blockIndex[axis]),
          quotient_(quotient), count_(count), each_(each) {}

    std::optional<Finding> findOverrun() {
        TermList conditions = {terms_.equal(each_, quotient_->operands[1]),
                               terms_.isTrue(terms_.remainder(count_, each_))};
        if (std::optional<Finding> finding =
                findAmong(kernel_.select([&](const Event &event) { return lacksGuard(event); }), conditions))
            return finding;
        // Where a guard covers a thread's first element, the count may well be a multiple of a few.
        constexpr Int few = 32;
        conditions.push_back(terms_.isZero(terms_.remainder(count_, terms_.constant(few))));
        return findAmong(kernel_.select([&](const Event &event) { return isBeyondGuard(event); }), conditions);
    }

private:
    std::optional<Finding> findAmong(Events suspects, const TermList &conditions) const {
        std::ranges::sort(suspects, {},
                          [](const Event *event) { return std::pair(!isGlobalWrite(*event), event->order); });
        const std::optional<Scenario> scenario =
            suspects.empty() ? std::nullopt
                             : kernel_.scenarios.make({.all = 1024, .isRagged = true, .conditions = conditions});
        if (!scenario) return std::nullopt;
        const int64_t elements = scenario->evaluator().valueOf(count_).value(0);
        const int64_t each = scenario->evaluator().valueOf(each_).value(0);
        if (elements <= 0 || each <= 0 || scenario->grid[axis_] * each <= elements) return std::nullopt;

        Replay replay(kernel_, *scenario, suspects, Reach::FirstAndLast);
        Index last{};
        last[axis_] = elements / each;
        llvm::DenseMap<const Event *, size_t> surplus;
        replay.run(last, [&](const Event &event, const Lanes &active) {
            const Lanes &place = replay.valueOf(placeInBlock(event));
            for (size_t thread = 0; thread < replay.threads(); ++thread)
                if (active.holds(thread) && place.isKnown(thread) && place.value(thread) >= elements % each &&
                    place.value(thread) < each)
                    surplus.try_emplace(&event, thread);
        });
        const auto found = llvm::find_if(suspects, [&](const Event *event) { return surplus.contains(event); });
        if (found == suspects.end()) return std::nullopt;
        const Event &access = **found;
        const TermList tests = testsOf(kernel_, access, block_);
        const bool isLoose = tests.size() == 1 && letsOneThrough(tests[0]);
        Finding finding = findingInKernel(unit_, access,
                                          phrase("surplus threads of {0} {1} past the end of {2}", nameOf(access),
                                                 llvm::StringRef(verbOf(access)).drop_back(), nameOf(access.region())),
                                          {.restsOnLaunch = true});
        finding.severity = Severity::Warning;
        // For a whole number of blocks, the same guard seems to ask for one thread more.
        if (isLoose) finding.causes.push_back(causeOf(&kernel_.event));
        finding.witness = {phrase("assuming {0} elements along {1}, {2} {3} beyond them", elements, "xyz"[axis_],
                                  replay.nameOfThread(surplus[&access], last), verbOf(access)),
                           pictureOf(elements, 0, isLoose ? elements + 1 : scenario->grid[axis_] * each)};
        addLaunchNote(unit_, kernel_, *scenario, finding);
        const Term *index = terms_.add(terms_.multiply(block_, each_), placeInBlock(access));
        addEvidence(unit_, kernel_,
                    {.harm = Harm::Overrun,
                     .events = {&access},
                     .blocks = {{last, last}},
                     .isBeyond = terms_.atMost(count_, index)},
                    *scenario, finding);
        if (each_ == kernel_.launch.block[axis_].term && (isLoose || !hasGuard()))
            finding.fix = isLoose ? tightenGuard(unit_, kernel_, access) : addGuard(unit_, kernel_, access, count_);
        return finding;
    }

    /// Which of its block's elements the access is for. Null if its offset does not count in those elements.
    const Term *placeInBlock(const Event &access) const {
        const Term *offset = access.target()->offset;
        const Term *slope = terms_.slopeOf(offset, block_);
        const Term *stride = terms_.divide(slope, each_);
        if (offset->has(Opaque) || kernel_.restsOnData(offset) || slope->is(0) ||
            terms_.multiply(stride, each_) != slope ||
            restsOn(terms_.subtract(offset, terms_.multiply(slope, block_)), block_) ||
            (stride->op == Op::Constant && stride->value < access.get<event::Access>().bytes->value))
            return nullptr;
        const Term *place = terms_.zero();
        for (const Term *unknown : symbolsOf(offset)) {
            const Term *own =
                unknown->has(Ranging) && unknown != block_ ? terms_.slopeOf(offset, unknown) : terms_.zero();
            const Term *step = terms_.divide(own, stride);
            if (step->op == Op::Constant && step->value < each_->range.high && terms_.multiply(step, stride) == own)
                place = terms_.add(place, terms_.multiply(step, unknown));
        }
        // A constant part picks a further element if it stays within the block's, and a neighbour's if not.
        const Int ahead = stride->op == Op::Constant && offset->op == Op::Sum ? offset->value / stride->value : 0;
        if (place->is(0) || ahead < 0) return nullptr;
        return place->range.high + ahead < each_->range.low ? terms_.add(place, ahead) : place;
    }

    bool letsOneThrough(const Term *test) const {
        // `(n + 3) / 16 + 1` may be meant for `n + 4` elements.
        if (count_->op == Op::Sum && count_->value != 0) return false;
        return llvm::any_of(kernel_.launch.events, [&](const Event *event) {
            const auto *bound = event->as<event::Bound>();
            return bound && bound->limit == terms_.add(count_, 1) && test == terms_.less(bound->index, bound->limit) &&
                   terms_.slopeOf(bound->index, block_) == each_ && kernel_.forFirstThread(bound->index)->is(0);
        });
    }

    bool hasGuard() const {
        const auto isGuard = [&](const Term *test) {
            return test->op != Op::IsZero && restsOn(test, block_) && !kernel_.restsOnData(test);
        };
        if (!hasGuard_)
            hasGuard_ = llvm::any_of(kernel_.launch.events, [&](const Event *event) {
                return llvm::any_of(testsOf(kernel_, *event, block_), isGuard);
            });
        return *hasGuard_;
    }

    bool lacksGuard(const Event &event) const {
        if (!isAccessOfUnknownExtent(event) || !placeInBlock(event) || hasPaddedRows(event)) return false;
        const TermList tests = testsOf(kernel_, event, block_);
        if (!tests.empty()) return tests.size() == 1 && letsOneThrough(tests[0]);
        // Beside a guard, a buffer that is written without one is padded, or as large as the grid.
        return !hasGuard() || llvm::none_of(kernel_.launch.events, [&](const Event *other) {
            return isGlobalWrite(*other) && testsOf(kernel_, *other, block_).empty() && placeInBlock(*other);
        });
    }

    /// It has guards, and they know no size but those of the grid.
    bool isBeyondGuard(const Event &event) const {
        const TermList tests = isAccessOfUnknownExtent(event) ? testsOf(kernel_, event, block_) : TermList();
        const auto isOfShape = [&](const Term *unknown) {
            return unknown->has(Ranging) || llvm::is_contained(kernel_.scenarios.shapeInputs(), unknown);
        };
        const auto isPlain = [&](const Term *test) {
            return test->op == Op::IsNegative && restsOn(test, count_->op == Op::Sum ? count_->operands[0] : count_) &&
                   llvm::all_of(symbolsOf(test), isOfShape);
        };
        const Term *place = tests.size() == 1 && isPlain(tests[0]) ? placeInBlock(event) : nullptr;
        return place && place->op == Op::Sum && place->value > 0 && !hasPaddedRows(event);
    }

    /// A stride of its offset is rounded, or must be round.
    bool hasPaddedRows(const Event &access) const {
        const Term *offset = access.target()->offset;
        const auto asksForMultiple = [&](const Term *test) {
            const Term *rest = test->op == Op::IsZero ? test->operands[0] : test;
            return rest->op == Op::Remainder && rest->operands[0] != count_ && restsOn(offset, rest->operands[0]) &&
                   !restsOn(terms_.slopeOf(offset, block_), rest->operands[0]);
        };
        return restsOn(offset, quotient_) || llvm::any_of(conjunctsOf(kernel_.event.guard), asksForMultiple);
    }

    const Unit &unit_;
    const KernelRun &kernel_;
    Terms &terms_;
    int axis_;
    const Term *block_;
    const Term *quotient_;
    const Term *count_;
    const Term *each_;
    mutable std::optional<bool> hasGuard_;
};

} // namespace

const Term *countThatGridCovers(Terms &terms, const Term *blocks) {
    while (blocks->op == Op::Choice &&
           (blocks->operands[1]->op == Op::Constant) != (blocks->operands[2]->op == Op::Constant))
        blocks = blocks->operands[blocks->operands[1]->op == Op::Constant ? 2 : 1];
    const Term *quotient = quotientIn(blocks, 3);
    // `n / each + 1` has a thread for element `n` too.
    if (!quotient || (blocks == terms.add(quotient, 1) && quotient->operands[0]->isNatural)) return nullptr;
    return roundedUpCount(terms, blocks, quotient);
}

std::optional<Finding> findSurplusThreads(const Unit &unit, const KernelRun &kernel) {
    for (int axis = 0; axis < 3; ++axis) {
        const Term *blocks = withQuotients(kernel.trace.terms, kernel.launch.grid[axis].term);
        const Term *quotient = quotientIn(blocks, 3);
        const Term *count = quotient ? roundedUpCount(kernel.trace.terms, blocks, quotient) : nullptr;
        if (!count || count->has(Data) || isPaddedByHost(kernel, quotient)) continue;
        for (const Term *each : alternativesOf(quotient->operands[1]))
            if (std::optional<Finding> finding = RoundedAxis(unit, kernel, axis, quotient, count, each).findOverrun())
                return finding;
    }
    return std::nullopt;
}

} // namespace cudalint
