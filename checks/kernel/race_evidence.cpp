#include "checks/kernel/race_evidence.h"

#include <numeric>

namespace cudalint {

using event::Access;
using Mode = Access::Mode;

bool isAtomic(const Event &access) { return access.get<Access>().scope != Scope::Thread; }

bool areUnordered(const ThreadUse &a, const ThreadUse &b) {
    if (!a.step) return false;
    const Phase &first = a.step->phase;
    const Phase &second = b.step->phase;
    if (a.step->block != b.step->block)
        return first.grid == second.grid && !a.step->followsHandshake && !b.step->followsHandshake;
    const size_t warp = a.thread / lanesPerWarp;
    return a.thread != b.thread && first.block == second.block &&
           (warp != b.thread / lanesPerWarp || first.warp[warp] == second.warp[warp]);
}

RaceEvidence::RaceEvidence(const Unit &unit, const KernelRun &kernel, bool ofSharedMemory)
    : unit_(unit), kernel_(kernel), terms_(kernel.trace.terms) {
    llvm::DenseSet<const Region *> signals;
    llvm::DenseMap<const Term *, const Event *> lastReads;
    const bool signalsSomehow =
        llvm::any_of(kernel.launch.events, [](const Event *e) { return e->is<event::Handshake>(); });
    for (const Event *event : kernel.select(isCommonAccess)) {
        const auto &access = event->get<Access>();
        const Buffer &buffer = access.buffer;
        const Term *value = access.value;
        if ((buffer.region->space == Space::Shared) != ofSharedMemory) continue;
        if (access.mode != Mode::Read) cellSizes_.try_emplace(buffer.region, 0);
        if (access.mode == Mode::Read) lastReads[buffer.term] = event;
        // Threads poll a volatile flag on purpose.
        if (access.mode == Mode::Read && signalsSomehow && value && value->has(Contended))
            signals.insert(buffer.region);
        const Event *read = access.mode == Mode::Write && !isAtomic(*event) ? lastReads.lookup(buffer.term) : nullptr;
        const Term *old = read ? read->get<Access>().value : nullptr;
        if (read && (read->site == event->site || (old && old->has(Data | Supplied) && restsOn(value, old))))
            readOfUpdate_[event] = read;
    }
    for (const Region *region : signals) cellSizes_.erase(region);
    if (cellSizes_.empty()) return;
    events_ = kernel.select([&](const Event &event) {
        const auto size = isCommonAccess(event) ? cellSizes_.find(event.region()) : cellSizes_.end();
        if (size != cellSizes_.end())
            size->second = std::gcd(size->second, static_cast<int64_t>(event.get<Access>().bytes->value));
        const auto *barrier = event.as<event::Barrier>();
        if (barrier ? barrier->isCertain : event.is<event::WarpOperation>())
            commonTests_.insert_range(conjunctsOf(event.guard));
        return size != cellSizes_.end() || synchronises(event);
    });
}

const Term *RaceEvidence::ownGuardOf(const Event &event) const {
    const Term *&own = ownGuards_[&event];
    if (own) return own;
    TermList tests = conjunctsOf(kernel_.guardOf(event));
    const bool isTrusted = kernel_.launch.obstacle != obstacles::errors && !isVague(kernel_.run, kernel_.event);
    llvm::erase_if(tests, [&](const Term *test) {
        if (test->has(Opaque)) return isTrusted && commonTests_.contains(test);
        return test->has(Data) && (commonTests_.contains(test) || !kernel_.differsInBlock(test));
    });
    return own = terms_.all(tests);
}

bool RaceEvidence::comparesIndexWithData(const Term *test) const {
    const auto isIn = [&](const Term *index) { return llvm::is_contained(symbolsOf(test), index); };
    return kernel_.restsOnData(test) && llvm::any_of(kernel_.launch.threadIndex, isIn);
}

bool RaceEvidence::elects(const Event &event) const {
    return llvm::any_of(conjunctsOf(event.guard),
                        [&](const Term *test) { return test->op == Op::IsZero && comparesIndexWithData(test); });
}

const Term *RaceEvidence::startOfRange(const Event &access) const {
    const Buffer &buffer = *access.target();
    const auto [known, isNew] = starts_.try_emplace(&access, nullptr);
    if (!isNew || !kernel_.restsOnData(buffer.offset)) return known->second;
    // Threads that follow links while others shorten them mean to see either.
    const auto isOwnLink = [&](const Term *input) {
        return input->source && llvm::is_contained(regionsIn(input->source), buffer.region);
    };
    // A test may keep each thread to the indices that are its own.
    const auto sharesOut = [&](const Term *test) {
        const auto isInOffset = [&](const Term *unknown) {
            return unknown->has(Data) && restsOn(buffer.offset, unknown);
        };
        return test->has(Data) && kernel_.differsInBlock(kernel_.knownPartOf(test)) &&
               llvm::any_of(symbolsOf(test), isInOffset);
    };
    const Term *start = kernel_.knownPartOf(buffer.offset);
    const bool isOfBlock = buffer.region->space == Space::Shared || kernel_.testsBlockIndex(start);
    if (isOfBlock && llvm::none_of(kernel_.scenarios.inputsOf(buffer.offset), isOwnLink) &&
        llvm::none_of(conjunctsOf(kernel_.guardOf(access)), sharesOut))
        known->second = start;
    return known->second;
}

/// All threads store the same, whether they see the old value or the new.
bool RaceEvidence::isIdempotent(const Event &write) const {
    const Event *read = readOfUpdate(write);
    const Term *old = read ? loadedBy(read->get<Access>()) : nullptr;
    const Term *value = write.get<Access>().value;
    if (!old || !value || value->isReal()) return false;
    const auto [known, isNew] = idempotent_.try_emplace(&write, false);
    Substitution twice{{old, value}};
    if (isNew)
        known->second =
            !kernel_.differsInBlock(value) && !value->has(Ranging) && llvm::is_contained(symbolsOf(value), old) &&
            kernel_.trace.solver.implies(terms_.one(), terms_.equal(terms_.substitute(value, twice), value));
    return known->second;
}

/// A load counts only in the threads that go on to use it.
bool RaceEvidence::isUsed(const ThreadUse &read, Replay &replay) const {
    const Term *&when = usedWhen_[&read.event()];
    if (!when) {
        const Events users = kernel_.usersOf(read.event());
        when = users.empty() ? terms_.one() : terms_.zero();
        for (const Event *user : users) {
            TermList tests = conjunctsOf(kernel_.guardOf(*user));
            llvm::erase_if(tests, [&](const Term *test) {
                return test->has(Data | Opaque) || test->newestVarying >= kernel_.launch.firstTermId;
            });
            when = terms_.either(when, terms_.all(tests));
        }
    }
    return read.step->block != replay.block() || replay.valueOf(when).mayHold(read.thread);
}

/// Data decides whether one of them happens, but it takes no coincidence for the two to meet.
bool RaceEvidence::holdsForAnyData(const ThreadUse &a, const ThreadUse &b) const {
    const Event &first = a.event();
    const Event &second = b.event();
    const auto hasOwnDoubt = [&](const ThreadUse &use, const Event &other) {
        return !use.isSure && terms_.beyond(use.event().guard, other.guard)->has(Data | Opaque);
    };
    // Such a test may be what keeps the very thread out.
    for (const ThreadUse *use : {&a, &b})
        if (!use->isSureIfAnyIs && llvm::any_of(conjunctsOf(ownGuardOf(use->event())),
                                                [&](const Term *test) { return comparesIndexWithData(test); }))
            return false;
    // Two tests may rule each other out.
    if (hasOwnDoubt(a, second) && hasOwnDoubt(b, first)) return false;
    const bool isShared = first.region()->space == Space::Shared;
    const auto raisesFlag = [&](const ThreadUse &use, const Event &other) {
        const Term *value = use.event().get<Access>().value;
        return hasOwnDoubt(use, other) && use.event().accesses(Mode::Write) && other.accesses(Mode::Read) && value &&
               !value->has(Data | Ranging) && (!isShared || other.order < use.event().order);
    };
    // A flag that is seen late only costs some work.
    if (raisesFlag(a, second) || raisesFlag(b, first)) return false;
    // A block that reads what others wrote may have drawn the last ticket.
    if (a.step->block != b.step->block)
        return first.accesses(Mode::Write) && second.accesses(Mode::Write) && &first != &second &&
               (a.isSure ? !a.step->testsData : b.isSure && !b.step->testsData);
    if (a.isSureIfAnyIs && b.isSureIfAnyIs) return true;
    if (&first == &second) return false;
    if (a.isSureIfAnyIs || b.isSureIfAnyIs) return true;
    // The same test may let only one thread through, unless each has a cell of its own and looks at another's.
    const Term *one = first.target()->offset;
    const Term *other = second.target()->offset;
    return isShared && one != other && (kernel_.differsInBlock(one) || kernel_.differsInBlock(other));
}

/// The order of events alone does not tell where a loop was unrolled.
bool RaceEvidence::comesFirstInCode(const Event &a, const Event &b) const {
    const auto first =
        llvm::find_if(events_, [&](const Event *event) { return event->site == a.site || event->site == b.site; });
    return a.order < b.order || (*first)->site == a.site;
}

bool RaceEvidence::isCompareAndSwap(const Event &atomic) const {
    const auto *call = llvm::dyn_cast_or_null<clang::CallExpr>(unit_.expressionAt(atomic.site));
    return call ? call->getNumArgs() > 2 : unit_.text(unit_.span(atomic.site)).contains("CAS");
}

std::optional<RaceKind> RaceEvidence::kindOf(const ThreadUse &a, const ThreadUse &b, Replay &replay) const {
    const Event &first = a.event();
    const Event &second = b.event();
    const bool acrossBlocks = a.step->block != b.step->block;
    const ThreadUse &reader = first.accesses(Mode::Read) ? a : b;
    const Event &read = reader.event();
    const Event &other = &reader == &a ? second : first;
    const bool isOneUpdate = readOfUpdate(other) == &read;
    if (const auto &load = read.get<Access>(); load.mode == Mode::Read) {
        // Of a struct that is copied whole, the compiler loads only the fields that are used.
        if (load.bytes->value > load.alignment && load.bytes != other.get<Access>().bytes) return std::nullopt;
        if (isAtomic(other) && isAtomic(read)) return std::nullopt;
        // A look before an atomic only saves work, or begins a loop of compare and swap.
        if (isAtomic(other) && comesFirstInCode(read, other))
            return isCompareAndSwap(other) ? std::nullopt : std::optional(RaceKind::Possible);
        if (isOneUpdate ? isIdempotent(other) : !isUsed(reader, replay)) return std::nullopt;
    } else if (&first == &second && isIdempotent(first)) {
        return std::nullopt;
    }
    const auto isCertain = [&](const ThreadUse &use) { return use.isSure && !(acrossBlocks && use.step->testsData); };
    const bool isUpdateByAll = isOneUpdate && (acrossBlocks || !elects(other));
    return isUpdateByAll || (isCertain(a) && isCertain(b)) || holdsForAnyData(a, b) ? RaceKind::Certain
                                                                                    : RaceKind::Possible;
}

} // namespace cudalint
