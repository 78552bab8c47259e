#pragma once

#include <compare>
#include <cstdint>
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

/// Says that an edit is right for one use of code that has several: for one caller, instance or expansion.
struct Vote {
    Edit edit;
    /// Which uses are meant, and which of them this is. An empty `use` counts for none.
    std::string among;
    std::string use;
    unsigned uses = 0;

    auto operator<=>(const Vote &) const = default;
};

/// Something that several translation units may use.
struct SharedCode {
    enum class Kind { Macro, Function, Variable };

    Kind kind = Kind::Macro;
    /// With its namespaces and classes.
    std::string name;
    /// The header that defines it; empty for a symbol that the linker resolves.
    std::string file;

    uint64_t key() const;
    auto operator<=>(const SharedCode &) const = default;
};

/// Edits that are applied together or not at all.
struct Fix {
    std::string title;
    /// It is the one sensible repair and cannot make a correct program wrong.
    bool safe = false;
    std::vector<Edit> edits;
    /// They are counted, and cleared, when the check has run.
    std::vector<Vote> votes{};
    /// It is right only if each other translation unit that uses one of these asks for the same edits.
    std::vector<SharedCode> sharedCode{};

    auto operator<=>(const Fix &) const = default;
};

/// `edits` are those of one file, sorted and without overlap.
std::string applyEdits(std::string_view text, const std::vector<Edit> &edits);

} // namespace cudalint
