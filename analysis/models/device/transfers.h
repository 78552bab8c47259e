#pragma once

#include "analysis/engine/model.h"

// Asynchronous copies and barrier objects, whether a function or PTX asks for them.

namespace cudalint {

/// Says where they happen. A null `barrier` is none.
class Transfers {
public:
    Transfers(const ir::Site *site, Effects &effects) : site_(site), effects_(effects) {}

    /// A pointer is null where it is not known, as behind a tensor map; `bytes` is null if the extent is not.
    void copy(const Term *to, const Term *from, const Term *bytes, unsigned alignment, Queue queue,
              const Term *barrier = nullptr) const;
    /// One side of a copy, or an operand of a product.
    void access(event::Access::Mode mode, const Term *address, const Term *bytes, unsigned alignment, Queue queue,
                const Term *barrier = nullptr) const;
    void commit(Queue queue, const Term *barrier = nullptr) const;
    /// With no `spared`, it waits for the oldest group.
    void waitForGroups(Queue queue, const Term *spared) const;

    void init(const Term *barrier, const Term *count) const;
    void arrive(const Term *barrier, const Term *count = nullptr) const;
    void expectBytes(const Term *barrier) const;
    /// With no `parity`, it waits for the phase of the thread's last arrival.
    void wait(const Term *barrier, const Term *parity = nullptr) const;
    void meetAtNumbered(const Term *number, const Term *threads, bool waits) const;

private:
    const Term *ownBarrier(const Term *address) const;

    const ir::Site *site_;
    Effects &effects_;
};

} // namespace cudalint
