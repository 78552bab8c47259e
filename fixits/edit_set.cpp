#include "fixits/edit_set.h"

#include <algorithm>

namespace cudalint {
namespace {

bool collide(const Edit &a, const Edit &b) {
    if (a.file != b.file || a == b) return false;
    // Two edits that start at one place have no order.
    return a.offset == b.offset || (a.offset < b.end() && b.offset < a.end());
}

} // namespace

const std::vector<Edit> &EditSet::editsOf(const std::string &file) const {
    static const std::vector<Edit> none;
    const auto found = byFile_.find(file);
    return found == byFile_.end() ? none : found->second;
}

bool EditSet::add(const Fix &fix) {
    for (const Edit &edit : fix.edits) {
        const auto collides = [&](const Edit &other) { return collide(edit, other); };
        if (std::ranges::any_of(editsOf(edit.file), collides) || std::ranges::any_of(fix.edits, collides)) return false;
    }
    for (const Edit &edit : fix.edits) {
        std::vector<Edit> &edits = byFile_[edit.file];
        const auto place = std::ranges::lower_bound(edits, edit);
        if (place == edits.end() || *place != edit) edits.insert(place, edit);
    }
    return true;
}

unsigned EditSet::offsetBefore(const std::string &file, unsigned offset, Side side) const {
    long growth = 0;
    for (const Edit &edit : editsOf(file)) {
        const long begin = edit.offset + growth;
        const long end = begin + static_cast<long>(edit.text.size());
        // What begins where text was deleted begins after that text.
        if (offset < begin || (offset == begin && (side == Side::End || end > begin))) break;
        if (offset < end) return side == Side::Begin ? edit.offset : edit.end();
        growth = end - edit.end();
    }
    return offset - growth;
}

unsigned EditSet::offsetAfter(const std::string &file, unsigned offset) const {
    long growth = 0;
    for (const Edit &edit : editsOf(file)) {
        if (offset < edit.end()) return std::min(offset, edit.offset) + growth;
        growth += static_cast<long>(edit.text.size()) - edit.length;
    }
    return offset + growth;
}

std::optional<Edit> EditSet::editBefore(const Edit &edit) const {
    const auto cutsNewText = [&](unsigned offset) {
        long growth = 0;
        for (const Edit &made : editsOf(edit.file)) {
            const long begin = made.offset + growth;
            if (offset > begin && offset < begin + static_cast<long>(made.text.size())) return true;
            growth += static_cast<long>(made.text.size()) - made.length;
        }
        return false;
    };
    if (cutsNewText(edit.offset) || cutsNewText(edit.end())) return std::nullopt;
    const unsigned begin = offsetBefore(edit.file, edit.offset, Side::Begin);
    const unsigned end = edit.length == 0 ? begin : offsetBefore(edit.file, edit.end(), Side::End);
    return Edit{edit.file, begin, end - begin, edit.text};
}

} // namespace cudalint
