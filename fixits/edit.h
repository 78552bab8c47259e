#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <vector>

namespace cudalint {

/// Replaces `length` bytes at `offset`.
struct Edit {
    std::string file;
    unsigned offset = 0;
    unsigned length = 0;
    std::string text;

    unsigned end() const { return offset + length; }
    auto operator<=>(const Edit &) const = default;
};

/// Edits that are applied together or not at all.
struct Fix {
    std::string title;
    /// It is the one sensible repair and cannot make a correct program wrong.
    bool safe = false;
    std::vector<Edit> edits;

    auto operator<=>(const Fix &) const = default;
};

/// `edits` are those of one file, sorted and without overlap.
std::string applyEdits(std::string_view text, const std::vector<Edit> &edits);

/// The line end that `text` uses, for edits that add a line.
std::string_view lineEndOf(std::string_view text);

} // namespace cudalint
