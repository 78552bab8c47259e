#include "checks/kernel/shared_parts.h"

#include "checks/flow_findings.h"
#include "checks/kernel/certain_faults.h"
#include "checks/kernel/kernel_findings.h"
#include "checks/wording.h"

namespace cudalint {
namespace {

using Mode = event::Access::Mode;
using Part = const clang::VarDecl *;

/// The kernel's own pointer that the access subscripts; null if it has another form.
Part partOf(const Unit &unit, const KernelRun &kernel, const Event &access) {
    const clang::Expr *site = access.stack->function == kernel.launch.kernel ? unit.expressionAt(access.site) : nullptr;
    const auto *subscript = site ? llvm::dyn_cast<clang::ArraySubscriptExpr>(site->IgnoreParenImpCasts()) : nullptr;
    const auto *base =
        subscript ? llvm::dyn_cast<clang::DeclRefExpr>(subscript->getBase()->IgnoreParenImpCasts()) : nullptr;
    const auto *variable = base ? llvm::dyn_cast<clang::VarDecl>(base->getDecl()) : nullptr;
    return variable && variable->getType()->isPointerType() && variable->hasInit() ? variable : nullptr;
}

class PartWatch {
public:
    PartWatch(const llvm::DenseMap<const Event *, Part> &parts, Replay &replay) : parts_(parts), replay_(replay) {}

    void visit(const Event &event, const Lanes &active) {
        const Part part = parts_.lookup(&event);
        const Lanes &offset = replay_.valueOf(event.target()->offset);
        for (size_t thread = 0; thread < replay_.threads(); ++thread) {
            if (!active.mayHold(thread)) continue;
            isLost_ |= !offset.isKnown(thread);
            const int64_t at = offset.value(thread);
            auto &[begin, end] = extents_.try_emplace(part, at, at).first->second;
            begin = std::min(begin, at);
            end = std::max(end, at + static_cast<int64_t>(event.get<event::Access>().bytes->value));
            use(cells_[{event.region(), at}], event, active.holds(thread));
        }
    }

    std::optional<Sighting> report(const Unit &unit) const {
        if (!read_ || isLost_ || replay_.hasSkippedWritesTo(read_->region())) return std::nullopt;
        const Event *low = lost_;
        const Event *high = clobber_;
        if (extentOf(low).first > extentOf(high).first) std::swap(low, high);
        // A second name for all of a part, for its end, or for it shifted by an element, is a view.
        constexpr int64_t widestShift = 8;
        if (extentOf(high).first - extentOf(low).first <= widestShift || extentOf(low).second >= extentOf(high).second)
            return std::nullopt;
        const llvm::StringRef first = parts_.lookup(low)->getName();
        const llvm::StringRef second = parts_.lookup(high)->getName();
        Finding finding = findingInKernel(
            unit, *low, phrase("'{0}' runs into '{1}' in the shared memory of {2}", first, second, nameOf(*low)));
        finding.severity = Severity::Warning;
        finding.witness = {phrase("'{0}' is used up to byte {1}, and '{2}' from byte {3}", first, extentOf(low).second,
                                  second, extentOf(high).first)};
        finding.notes.push_back({unit.span(parts_.lookup(high)), "the next part starts here"});
        finding.notes.push_back({placeOf(unit, *read_), "this reads what the other part has stored"});
        return Sighting{{read_->region(), {low, high}}, std::move(finding)};
    }

private:
    struct Cell {
        const Event *write = nullptr;
        /// One through another part, which that overwrote unread.
        const Event *overwritten = nullptr;
        Part reader = nullptr;
    };

    const std::pair<int64_t, int64_t> &extentOf(const Event *access) const {
        return extents_.at(parts_.lookup(access));
    }

    void use(Cell &cell, const Event &event, bool isSure) {
        const Part part = parts_.lookup(&event);
        if (event.accesses(Mode::Read)) {
            cell.reader = part;
            if (!read_ && isSure && cell.overwritten && parts_.lookup(cell.overwritten) == part)
                std::tie(read_, lost_, clobber_) = std::tuple(&event, cell.overwritten, cell.write);
            return;
        }
        const Part before = parts_.lookup(cell.write);
        if (before != part) cell.overwritten = isSure && part && before && cell.reader != part ? cell.write : nullptr;
        cell.write = &event;
        cell.reader = nullptr;
    }

    const llvm::DenseMap<const Event *, Part> &parts_;
    Replay &replay_;
    llvm::DenseMap<std::pair<const Region *, int64_t>, Cell> cells_;
    llvm::DenseMap<Part, std::pair<int64_t, int64_t>> extents_;
    const Event *read_ = nullptr;
    const Event *lost_ = nullptr;
    const Event *clobber_ = nullptr;
    bool isLost_ = false;
};

} // namespace

Findings findOverlappingParts(const Unit &unit, const KernelRun &kernel) {
    Events accesses =
        kernel.select([](const Event &event) { return isAccess(event) && event.region()->space == Space::Shared; });
    llvm::DenseMap<const Event *, Part> parts;
    llvm::DenseMap<const Region *, llvm::SmallPtrSet<Part, 4>> written;
    for (const Event *access : accesses)
        if (const Part part = partOf(unit, kernel, *access)) {
            parts[access] = part;
            if (access->accesses(Mode::Write)) written[access->region()].insert(part);
        }
    std::erase_if(accesses, [&](const Event *access) { return written.lookup(access->region()).size() < 2; });
    // Without the launch, nothing relates the parts' sizes to the block.
    if (kernel.isImagined() || !kernel.launch.obstacle.empty()) return {};
    return findCertainFaults(
        unit, kernel, {accesses, Reach::AllWithSharedWrites}, [&](Replay &replay, Sightings &sightings) {
            PartWatch watch(parts, replay);
            replay.run({}, [&](const Event &event, const Lanes &active) { watch.visit(event, active); });
            if (std::optional<Sighting> sighting = watch.report(unit)) sightings.push_back(std::move(*sighting));
        });
}

} // namespace cudalint
