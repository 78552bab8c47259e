#pragma once

#include "fixits/edit.h"

#include <map>
#include <optional>

namespace cudalint {

/// The edits of several fixes, merged so that they can be applied in one go.
class EditSet {
public:
    /// Takes all of the fix, or nothing if it collides with an earlier one. An edit that is there already, as from
    /// another includer of a header, is kept once.
    bool add(const Fix &fix);

    bool empty() const { return byFile_.empty(); }
    /// Each file's edits are sorted.
    const std::map<std::string, std::vector<Edit>> &byFile() const { return byFile_; }

    enum class Side { Begin, End };
    /// Where an offset of the edited text was before. One within new text goes to that side of what it replaced.
    unsigned offsetBefore(const std::string &file, unsigned offset, Side side) const;
    /// Where an offset of the original text is afterwards.
    unsigned offsetAfter(const std::string &file, unsigned offset) const;
    /// The same edit against the original text; nothing if it would cut into new text.
    std::optional<Edit> editBefore(const Edit &edit) const;

private:
    const std::vector<Edit> &editsOf(const std::string &file) const;

    std::map<std::string, std::vector<Edit>> byFile_;
};

} // namespace cudalint
