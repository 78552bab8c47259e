#include "analysis/engine/memory.h"

namespace cudalint {

const Cell *Contents::find(const Term *offset, unsigned size) const {
    const auto *cell = llvm::find_if(cells, [&](const Cell &c) { return c.offset == offset && c.size == size; });
    return cell == cells.end() ? nullptr : cell;
}

const Contents &Memory::of(const Region *region) const {
    static const Contents fresh;
    const auto found = contents_.find(region);
    return found == contents_.end() ? fresh : *found->second;
}

Contents &Memory::change(const Region *region) {
    std::unique_ptr<Contents> &contents = contents_[region];
    if (!contents) contents = std::make_unique<Contents>();
    if (inTrial() && !trials_.back().contains(region->id)) trials_.back().try_emplace(region->id, region, *contents);
    return *contents;
}

void Memory::settle(const Region *region) {
    for (Changes &changes : trials_) changes.erase(region->id);
}

void Memory::undoTrial() {
    for (auto &[id, before] : trials_.back()) *contents_[before.first] = std::move(before.second);
    trials_.pop_back();
}

} // namespace cudalint
