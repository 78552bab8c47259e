#include "checks/kernel/races.h"

#include "checks/flow_findings.h"
#include "checks/kernel/certain_faults.h"
#include "checks/kernel/kernel_findings.h"
#include "checks/kernel/race_fixes.h"
#include "checks/unit.h"
#include "checks/wording.h"

#include <numeric>

namespace cudalint {
namespace {

using event::Access;
using Mode = Access::Mode;

constexpr int64_t mostCellsPerAccess = 16;

bool isAtomic(const Event &access) { return access.get<Access>().scope != Scope::Thread; }

/// What is known of a kernel's accesses before any replay.
struct Accesses {
    explicit Accesses(const KernelRun &kernel) {
        llvm::DenseSet<const Region *> signals;
        llvm::DenseMap<const Term *, const Event *> lastReads;
        const bool signalsSomehow =
            llvm::any_of(kernel.launch.events, [](const Event *e) { return e->is<event::Handshake>(); });
        for (const Event *event : kernel.select(isCommonAccess)) {
            const auto &access = event->get<Access>();
            const Buffer &buffer = access.buffer;
            const Term *value = access.value;
            if (access.mode != Mode::Read) cellSizes.try_emplace(buffer.region, 0);
            if (access.mode == Mode::Read) lastReads[buffer.term] = event;
            // Threads poll a volatile flag on purpose.
            if (access.mode == Mode::Read && signalsSomehow && value && value->has(Contended))
                signals.insert(buffer.region);
            const Event *read =
                access.mode == Mode::Write && !isAtomic(*event) ? lastReads.lookup(buffer.term) : nullptr;
            const Term *old = read ? read->get<Access>().value : nullptr;
            if (read && (read->site == event->site || (old && old->has(Data | Supplied) && restsOn(value, old))))
                readOfUpdate[event] = read;
        }
        for (const Region *region : signals) cellSizes.erase(region);
        events = kernel.select([&](const Event &event) {
            const auto size = isCommonAccess(event) ? cellSizes.find(event.region()) : cellSizes.end();
            if (size != cellSizes.end())
                size->second = std::gcd(size->second, static_cast<int64_t>(event.get<Access>().bytes->value));
            return size != cellSizes.end() || synchronises(event);
        });
    }

    Events events;
    /// Of the regions that are written: the unit in which to compare addresses.
    llvm::DenseMap<const Region *, int64_t> cellSizes;
    /// For a plain write of a value that was computed from the old one.
    llvm::DenseMap<const Event *, const Event *> readOfUpdate;
};

/// Remembers who last used each cell, as a sanitizer would.
class RaceWatch {
public:
    RaceWatch(const Unit &unit, const Accesses &accesses, RaceKind wanted, Replay &replay, Sightings &sightings)
        : unit_(unit), accesses_(accesses), wanted_(wanted), replay_(replay), sightings_(sightings) {}

    void run() {
        const bool writesGlobal = llvm::any_of(accesses_.events, [](const Event *e) { return isGlobalWrite(*e); });
        for (const Index &block : replay_.scenario.neighbourBlocks()) {
            hasShakenHands_ = false;
            handshakePhase_.reset();
            replay_.run(block, [&](const Event &event, const Lanes &active) { visit(event, active); });
            if (!writesGlobal) break;
        }
    }

private:
    /// One event, for all its threads.
    struct Step {
        const Event *event;
        Index block;
        Phase phase;
        int64_t iteration;
        bool followsHandshake;
        /// Its guard holds data that is the same within a block, and was sampled.
        bool testsData;
    };
    struct Use {
        const Step *step = nullptr;
        int64_t value = 0;
        uint16_t thread = 0;
        uint16_t guardDoubt = Known;
        bool isComparable = false;
    };
    struct Cell {
        Use write;
        Use atomic;
        /// The first and the last since a barrier.
        std::array<Use, 2> reads;
        /// Several threads stored what may be one value.
        bool isAgreed = false;
    };

    void visit(const Event &event, const Lanes &active) {
        const auto *barrier = event.as<event::Barrier>();
        const bool mayLock = barrier && barrier->scope == Scope::Grid && !barrier->isCertain;
        if (event.is<event::Handshake>() || mayLock) {
            hasShakenHands_ = true;
            handshakePhase_ = replay_.phase().block + (mayLock ? 1 : 0);
        }
        if (!event.is<Access>()) return;
        const auto &access = event.get<Access>();
        const Region *region = access.buffer.region;
        if (hasSighting(sightings_, region) || handshakePhase_ == replay_.phase().block) return;
        if (region->space == Space::Shared && replay_.block() != Index{}) return;
        const Step &step = steps_.emplace_back(Step{&event, replay_.block(), replay_.phase(), replay_.iteration(),
                                                    hasShakenHands_, replay_.kernel.guardOf(event)->has(Data)});
        const Lanes &offset = replay_.valueOf(access.buffer.offset);
        const bool stores = access.mode == Mode::Write && access.value != nullptr;
        const Lanes &value = stores ? replay_.valueOf(access.value) : offset;
        const int64_t unit = accesses_.cellSizes.lookup(region);
        const int64_t count = std::min(static_cast<int64_t>(access.bytes->value) / unit, mostCellsPerAccess);
        const int64_t size =
            region->size && region->size->op == Op::Constant ? static_cast<int64_t>(region->size->value) : INT64_MAX;
        auto &cells = cells_[region];
        for (size_t thread = 0; thread < replay_.threads(); ++thread) {
            if (!active.mayHold(thread) || active.doubt(thread) > Mixed) continue;
            const Use use{&step, value.value(thread), static_cast<uint16_t>(thread), active.doubt(thread),
                          stores && value.doubt(thread) <= StandIn};
            const int64_t at = offset.value(thread);
            if (!offset.isKnown(thread)) {
                if (offset.doubt(thread) <= Mixed) useSomewhere(use);
                continue;
            }
            for (int64_t part = 0; part < count && at >= 0 && at < size; ++part)
                if (useCell(cells[at / unit + part], use, at)) return;
        }
    }

    /// Returns true if it reported a race.
    bool useCell(Cell &cell, const Use &use, int64_t at) {
        const Event &event = *use.step->event;
        const auto meets = [&](const Use &earlier) { return areUnordered(earlier, use) && judge(earlier, use, at); };
        if (event.accesses(Mode::Read)) {
            if ((!cell.isAgreed && meets(cell.write)) || meets(cell.atomic)) return true;
            const Step *first = cell.reads[0].step;
            cell.reads[first && first->phase.block == use.step->phase.block ? 1 : 0] = use;
            return false;
        }
        if (isAtomic(event)) {
            const bool escapesScope =
                cell.atomic.step && cell.atomic.step->block != use.step->block &&
                std::min(event.get<Access>().scope, cell.atomic.step->event->get<Access>().scope) == Scope::Block;
            if ((!cell.isAgreed && meets(cell.write)) || llvm::any_of(cell.reads, meets) ||
                (escapesScope && meets(cell.atomic)))
                return true;
            cell.atomic = use;
            return false;
        }
        const bool differs = use.isComparable && cell.write.isComparable && use.value != cell.write.value;
        const bool repeats = cell.isAgreed && !differs && !accesses_.readOfUpdate.contains(&event);
        if ((!repeats && llvm::any_of(cell.reads, meets)) || meets(cell.atomic) || (differs && meets(cell.write)))
            return true;
        cell.isAgreed = areUnordered(cell.write, use) || repeats;
        cell.write = use;
        return false;
    }

    /// The address comes from data, so any two threads may have the same.
    void useSomewhere(const Use &use) {
        const Event &event = *use.step->event;
        const bool updates = accesses_.readOfUpdate.contains(&event);
        if (wanted_ == RaceKind::Certain) return updates ? crowd(use) : void();
        const Buffer &buffer = event.get<Access>().buffer;
        if (buffer.offset->has(Ranging)) return;
        if (updates || isAtomic(event)) scattered_.try_emplace(buffer.term, use);
        const Use first = scattered_.lookup(buffer.term);
        if (!areUnordered(first, use)) return;
        const bool looksAfterAtomic =
            event.accesses(Mode::Read) && isAtomic(*first.step->event) && first.step->event->order < event.order;
        if (updates || looksAfterAtomic) report(first, use, std::nullopt);
    }

    /// With more threads than elements, two have the same whatever the data is.
    void crowd(const Use &use) {
        const Event &event = *use.step->event;
        const auto &access = event.get<Access>();
        const Term *size = access.buffer.region->size;
        if (use.guardDoubt != Known || use.step->testsData || use.step->iteration > 0 || !size ||
            size->op != Op::Constant)
            return;
        auto &[first, count] = crowds_.try_emplace(&event, use, 1).first->second;
        if (areUnordered(first, use) && ++count > size->value / access.bytes->value) report(first, use, std::nullopt);
    }

    static bool areUnordered(const Use &a, const Use &b) {
        if (!a.step) return false;
        const Phase &first = a.step->phase;
        const Phase &second = b.step->phase;
        if (a.step->block != b.step->block)
            return first.grid == second.grid && !a.step->followsHandshake && !b.step->followsHandshake;
        const size_t warp = a.thread / lanesPerWarp;
        return a.thread != b.thread && first.block == second.block &&
               (warp != b.thread / lanesPerWarp || first.warp[warp] == second.warp[warp]);
    }

    bool judge(const Use &a, const Use &b, int64_t at) {
        const Event *first = a.step->event;
        const Event *second = b.step->event;
        const bool acrossBlocks = a.step->block != b.step->block;
        const auto isCertain = [&](const Use &use) {
            return use.guardDoubt == Known && !(acrossBlocks && use.step->testsData);
        };
        const bool isOneUpdate =
            accesses_.readOfUpdate.lookup(second) == first || accesses_.readOfUpdate.lookup(first) == second;
        RaceKind kind = isOneUpdate || (isCertain(a) && isCertain(b)) ? RaceKind::Certain : RaceKind::Possible;
        const Event *read = first->accesses(Mode::Read) ? first : second;
        // Of a struct that is copied whole, the compiler loads only the fields that are used.
        if (const auto &load = read->get<Access>(); load.mode == Mode::Read && load.bytes->value > load.alignment &&
                                                    first->get<Access>().bytes != second->get<Access>().bytes)
            return false;
        if (const Event *other = read == first ? second : first; read->accesses(Mode::Read) && isAtomic(*other)) {
            // A look before an atomic only saves work, or begins a loop of compare and swap.
            if (read->order < other->order && isCompareAndSwap(*other)) return false;
            if (read->order < other->order) kind = RaceKind::Possible;
        }
        if (kind == wanted_) report(a, b, at);
        return kind == wanted_;
    }

    bool isCompareAndSwap(const Event &atomic) const {
        const auto *call = llvm::dyn_cast_or_null<clang::CallExpr>(unit_.expressionAt(atomic.site));
        return call ? call->getNumArgs() > 2 : unit_.text(unit_.span(atomic.site)).contains("CAS");
    }

    void report(Use earlier, Use later, std::optional<int64_t> at) {
        const bool acrossBlocks = earlier.step->block != later.step->block;
        if (acrossBlocks && earlier.step->event->order > later.step->event->order) std::swap(earlier, later);
        const Event &first = *earlier.step->event;
        const Event &second = *later.step->event;
        const Region *region = second.region();
        if (hasSighting(sightings_, region)) return;
        const Event *update = accesses_.readOfUpdate.lookup(&first) == &second ? &first : &second;
        if (update == &second && !(accesses_.readOfUpdate.contains(update) &&
                                   (&first == update || accesses_.readOfUpdate.lookup(update) == &first)))
            update = nullptr;
        const bool inOneWarp = !acrossBlocks && earlier.thread / lanesPerWarp == later.thread / lanesPerWarp;
        const bool isPlainRead = first.accesses(Mode::Read) && isAtomic(second) && wanted_ == RaceKind::Possible;

        const std::string who = acrossBlocks ? "blocks" : "threads";
        const std::string name = nameOf(region);
        Finding finding =
            findingInKernel(unit_,
                            update        ? *update
                            : isPlainRead ? first
                                          : second,
                            update ? phrase("{0} of {1} {2}update {3} at the same time", who, nameOf(second),
                                            wanted_ == RaceKind::Possible ? "may " : "", name)
                                   : phrase("{0} of {1} {2}race on {3}", who, nameOf(second),
                                            wanted_ == RaceKind::Possible ? "may " : "", name),
                            {.partner = isPlainRead ? &second : &first});
        const auto nameOfUser = [&](const Use &use) {
            return acrossBlocks ? replay_.nameOfThread(use.thread, use.step->block) : replay_.nameOfThread(use.thread);
        };
        const char *lack = update         ? "the update is not atomic"
                           : acrossBlocks ? "nothing orders the blocks of a launch"
                           : inOneWarp    ? "no barrier lies between, and a warp does not run in lockstep"
                                          : "no barrier lies between";
        if (isPlainRead || (isAtomic(first) && isAtomic(second)))
            lack = isPlainRead ? "the read is not atomic" : "the atomic holds only within a block";
        if (at)
            finding.witness = {phrase("{0} {1} {2} while {3} {4} it; {5}", nameOfUser(later), verbOf(second),
                                      nameOfElement(unit_, second, *at), nameOfUser(earlier), verbOf(first), lack)};
        else if (wanted_ == RaceKind::Certain)
            finding.witness = {phrase(
                "more threads get here than {0} has elements, so two share one whatever the data; {1}", name, lack)};
        else
            finding.witness = {phrase("data may lead {0} and {1} to the same element; {2}", nameOfUser(earlier),
                                      nameOfUser(later), lack)};
        if (const Event &other = isPlainRead ? second : first;
            !update && (other.site != second.site || other.stack != second.stack || isPlainRead))
            finding.notes.insert(finding.notes.begin(),
                                 {placeOf(unit_, other), phrase("another thread {0} it here", verbOf(other))});
        if (update)
            finding.fix = makeAtomic(unit_, *update);
        else if (!acrossBlocks && wanted_ == RaceKind::Certain)
            finding.fix = addBarrier(unit_, replay_.kernel, first, second);

        const bool needsSecondIteration =
            !acrossBlocks && std::max(earlier.step->iteration, later.step->iteration) == 1;
        const int needs = Replay::Once | (acrossBlocks ? Replay::SeveralBlocks : Replay::SeveralThreads) |
                          (needsSecondIteration ? Replay::SecondIteration : 0);
        sightings_.push_back({region, {&first, &second}, static_cast<uint8_t>(needs), std::move(finding)});
    }

    const Unit &unit_;
    const Accesses &accesses_;
    RaceKind wanted_;
    Replay &replay_;
    Sightings &sightings_;
    std::deque<Step> steps_;
    llvm::DenseMap<const Region *, llvm::DenseMap<int64_t, Cell>> cells_;
    /// By the term of an address that comes from data: its first update.
    llvm::DenseMap<const Term *, Use> scattered_;
    llvm::DenseMap<const Event *, std::pair<Use, int64_t>> crowds_;
    bool hasShakenHands_ = false;
    /// The phase of the block in which its threads may have ordered themselves.
    std::optional<unsigned> handshakePhase_;
};

} // namespace

Findings findRaces(const Unit &unit, const KernelRun &kernel, RaceKind kind) {
    const Accesses accesses(kernel);
    if (accesses.cellSizes.empty()) return {};
    const auto look = [&](Replay &replay, Sightings &sightings) {
        RaceWatch(unit, accesses, kind, replay, sightings).run();
    };
    return findCertainFaults(unit, kernel, {.events = accesses.events, .look = look});
}

} // namespace cudalint
