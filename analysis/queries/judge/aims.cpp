#include "analysis/queries/judge/aims.h"

namespace cudalint {
namespace {

/// For each kind of aim.
constexpr size_t mostTries = 2;
/// A period that the threads of one warp exceed.
constexpr Int shortPeriod = 8;

/// The first remainder in `term` of what varies by what is supplied.
const Term *periodicPartOf(const Term *term, int depth) {
    if (term->op == Op::Remainder && term->operands[0]->has(Ranging) && term->operands[1]->has(Supplied) &&
        !term->operands[1]->has(Ranging | Data | Opaque))
        return term;
    for (const Term *operand : depth > 0 ? llvm::ArrayRef(term->operands) : llvm::ArrayRef<const Term *>())
        if (const Term *part = periodicPartOf(operand, depth - 1)) return part;
    return nullptr;
}

/// With all that ranges at 0, but for `symbol`.
const Term *atStart(Terms &terms, const Term *term, const Term *symbol, const Term *value) {
    Substitution values{{symbol, value}};
    for (const Term *other : symbolsOf(term))
        if (other->has(Ranging)) values.try_emplace(other, terms.zero());
    return terms.substitute(term, values);
}

} // namespace

Aims::Aims(const KernelRun &kernel, const Events &events) : kernel_(kernel), unseen_(events) {
    for (const Event *event : events) {
        if (event->is<event::Barrier>() && event->loop != kernel.event.loop) unrepeated_.push_back(event);
        if (isGlobalWrite(*event) && event->accesses(event::Access::Mode::Write)) globalWrites_.push_back(event);
    }
}

void Aims::strikeOff(const Replay &replay) {
    std::erase_if(unseen_, [&](const Event *event) { return replay.seen(event) != 0; });
    std::erase_if(unrepeated_, [&](const Event *event) { return (replay.seen(event) & Replay::repeated(0)) != 0; });
}

TermList Aims::testsOfInputs(const Term *guard) const {
    TermList tests = conjunctsOf(guard);
    llvm::erase_if(tests, [&](const Term *test) { return !kernel_.scenarios.decides(test); });
    return tests;
}

/// The tests for the first that has any. Those with the same tests are taken off.
TermList Aims::takeFirst(Events &wanted, llvm::function_ref<TermList(const Event &)> testsFor) {
    TermList first;
    std::erase_if(wanted, [&](const Event *event) {
        const TermList tests = testsFor(*event);
        if (first.empty()) first = tests;
        return tests.empty() || tests == first;
    });
    return first;
}

TermList Aims::testsToRepeat(const Event &barrier) const {
    const LoopNest *outermost = barrier.loop;
    while (outermost->outer != kernel_.event.loop) outermost = outermost->outer;
    Terms &terms = kernel_.trace.terms;
    return testsOfInputs(atStart(terms, kernel_.guardOf(barrier), outermost->iteration, terms.one()));
}

TermList Aims::testsToComeRound(const Event &write) const {
    Terms &terms = kernel_.trace.terms;
    const Term *remainder = periodicPartOf(write.target()->offset, 3);
    const Term *thread = kernel_.launch.threadIndex[0];
    if (!remainder || thread->op != Op::Symbol || !terms.slopeOf(remainder->operands[0], thread)->is(1)) return {};
    const Term *period = remainder->operands[1];
    TermList tests = testsOfInputs(atStart(terms, kernel_.guardOf(write), thread, period));
    llvm::append_values(tests, terms.less(terms.zero(), period), terms.atMost(period, terms.constant(shortPeriod)));
    return tests;
}

std::optional<TermList> Aims::next() {
    while (tried_ < 3 * mostTries) {
        const size_t kind = tried_++ / mostTries;
        TermList tests =
            kind == 0   ? takeFirst(unrepeated_, [&](const Event &barrier) { return testsToRepeat(barrier); })
            : kind == 1 ? takeFirst(unseen_, [&](const Event &event) { return testsOfInputs(kernel_.guardOf(event)); })
                        : takeFirst(globalWrites_, [&](const Event &write) { return testsToComeRound(write); });
        if (!tests.empty()) return tests;
    }
    return std::nullopt;
}

} // namespace cudalint
