#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace cudalint {

/// Lines and byte columns count from 1.
struct Position {
    unsigned line = 0;
    unsigned column = 0;

    auto operator<=>(const Position &) const = default;
};

/// Bytes of a file of the project. A place outside the project has no file.
struct Span {
    std::string file;
    unsigned begin = 0;
    unsigned end = 0;
    /// Filled in by the driver, once the offsets are those of the file as the user has it.
    Position from;
    Position to;

    explicit operator bool() const { return !file.empty(); }
    bool contains(const Span &other) const { return file == other.file && begin <= other.begin && other.begin < end; }
    auto operator<=>(const Span &) const = default;
};

inline bool liesIn(const std::vector<Span> &spans, const Span &place) {
    return std::ranges::any_of(spans, [&](const Span &span) { return span.contains(place); });
}

struct Note {
    Span span;
    std::string message;

    auto operator<=>(const Note &) const = default;
};

} // namespace cudalint
