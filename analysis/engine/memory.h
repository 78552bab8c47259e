#pragma once

#include "analysis/engine/model.h"

#include <map>

namespace cudalint {

struct Cell {
    const Term *offset;
    unsigned size;
    Value value;

    bool operator==(const Cell &) const = default;
};

struct Contents {
    llvm::SmallVector<Cell, 1> cells;
    Background background = Background::Unset;
    /// Changes whenever the background does, so that loads before and after differ.
    unsigned version = 0;
    bool escaped = false;

    const Cell *find(const Term *offset, unsigned size) const;
};

/// The contents of all regions, with a way back for trial runs.
class Memory {
public:
    const Contents &of(const Region *region) const;
    Contents &change(const Region *region);
    /// For a global's first value, which no trial undoes.
    void settle(const Region *region);

    /// By region id: the contents before the trial, of what it changed.
    using Changes = std::map<unsigned, std::pair<const Region *, Contents>>;
    void beginTrial() { trials_.emplace_back(); }
    const Changes &changesInTrial() const { return trials_.back(); }
    void undoTrial();
    bool inTrial() const { return !trials_.empty(); }

private:
    llvm::DenseMap<const Region *, std::unique_ptr<Contents>> contents_;
    std::vector<Changes> trials_;
};

} // namespace cudalint
