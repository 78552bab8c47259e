#pragma once

#include "analysis/syntax/span.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// What a report needs to draw a fault. How it looks is up to the format.

namespace cudalint {

/// Some threads against the places that they use in one buffer.
struct AddressPicture {
    struct Mark {
        /// Indices into `threads` and `accesses`.
        unsigned thread;
        unsigned access;
        /// It may lie before the buffer or past its end.
        int64_t at;
        bool isAtFault;

        auto operator<=>(const Mark &) const = default;
    };

    /// Such as "'d_out'".
    std::string buffer;
    /// What `size` and `at` count: "element" or "byte".
    std::string unit;
    std::optional<int64_t> size;
    /// Such as "thread 5 of block 3".
    std::vector<std::string> threads;
    /// One or two, such as "write of 'tile[t]'".
    std::vector<std::string> accesses;
    std::vector<Mark> marks;

    auto operator<=>(const AddressPicture &) const = default;
};

/// Which threads of a block come to a barrier or the like.
struct ThreadPicture {
    enum class Presence : uint8_t { Absent, Present, Unknown };

    /// Such as "block 3" and "'__syncthreads()'".
    std::string block;
    std::string place;
    /// By rank, so each 32 are a warp.
    std::vector<Presence> threads;

    auto operator<=>(const ThreadPicture &) const = default;
};

/// The work around a fault, in the order in which the host issues it.
struct Timeline {
    struct Step {
        /// An index into `lanes`.
        unsigned lane;
        std::string label;
        Span span;
        /// It may go on until the step with this index begins, which is at least the next.
        unsigned until;
        bool isWait;
        bool isAtFault;

        auto operator<=>(const Step &) const = default;
    };

    /// The host, and then each stream.
    std::vector<std::string> lanes;
    std::vector<Step> steps;

    auto operator<=>(const Timeline &) const = default;
};

/// One of these at most.
struct Picture {
    std::optional<AddressPicture> addresses;
    std::optional<ThreadPicture> threads;
    std::optional<Timeline> timeline;

    explicit operator bool() const { return addresses || threads || timeline; }
    auto operator<=>(const Picture &) const = default;
};

} // namespace cudalint
