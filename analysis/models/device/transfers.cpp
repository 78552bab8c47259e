#include "analysis/models/device/transfers.h"

namespace cudalint {
namespace {

using Mode = event::Access::Mode;
using Use = event::BarrierUse;

} // namespace

/// Opaque unless it lies in this block's shared memory, since any other may be used by other blocks.
const Term *Transfers::ownBarrier(const Term *address) const {
    if (!address) return nullptr;
    const Region *region = effects_.memory.bufferOf({{address}}).region;
    return region && region->space == Space::Shared && !region->peerOf ? address : effects_.terms.opaque();
}

void Transfers::access(Mode mode, const Term *address, const Term *bytes, unsigned alignment, Queue queue,
                       const Term *barrier) const {
    const bool isExact = bytes && bytes->op == Op::Constant;
    // Of any other, the first byte is certain.
    if (!isExact) effects_.memory.touch(address, site_, mode != Mode::Read);
    const event::Access shape{.mode = mode,
                              .bytes = isExact ? bytes : effects_.terms.one(),
                              .alignment = alignment,
                              .queue = queue,
                              .barrier = ownBarrier(barrier)};
    Launch &launch = *effects_.launch();
    if (!effects_.memory.access(shape, address, site_) && launch.obstacle.empty())
        launch.obstacle = obstacles::assembly;
}

void Transfers::copy(const Term *to, const Term *from, const Term *bytes, unsigned alignment, Queue queue,
                     const Term *barrier) const {
    // A copy of no bytes is left out.
    effects_.when(bytes ? effects_.terms.isTrue(bytes) : effects_.terms.one(), [&] {
        if (from) access(Mode::Read, from, bytes, alignment, queue, barrier);
        if (to) access(Mode::Write, to, bytes, alignment, queue, barrier);
    });
}

void Transfers::commit(Queue queue, const Term *barrier) const {
    effects_.emit(event::Commit{queue, ownBarrier(barrier)}, site_);
}

void Transfers::waitForGroups(Queue queue, const Term *spared) const {
    effects_.emit(event::GroupWait{queue, spared}, site_);
}

void Transfers::init(const Term *barrier, const Term *count) const {
    effects_.emit(Use{Use::Kind::Init, ownBarrier(barrier), count}, site_);
}

void Transfers::arrive(const Term *barrier, const Term *count) const {
    effects_.emit(Use{Use::Kind::Arrive, ownBarrier(barrier), count ? count : effects_.terms.one()}, site_);
}

void Transfers::expectBytes(const Term *barrier) const {
    effects_.emit(Use{Use::Kind::ExpectBytes, ownBarrier(barrier)}, site_);
}

void Transfers::wait(const Term *barrier, const Term *parity) const {
    effects_.emit(Use{.kind = Use::Kind::Wait, .object = ownBarrier(barrier), .parity = parity}, site_);
}

void Transfers::meetAtNumbered(const Term *number, const Term *threads, bool waits) const {
    effects_.emit(Use{.kind = Use::Kind::Arrive, .object = number, .count = threads, .isNumbered = true}, site_);
    if (waits) effects_.emit(Use{.kind = Use::Kind::Wait, .object = number, .isNumbered = true}, site_);
}

} // namespace cudalint
