#pragma once

#include "analysis/syntax/span.h"

namespace cudalint {

/// What some function does with a field that can own memory or a handle. Those of all units are judged together.
struct FieldFact {
    enum class Kind {
        Allocated,
        AllocatedByConstructor,
        LeftEmptyByConstructor,
        Freed,
        /// On the way from a destructor.
        FreedAtEnd,
        /// The destructor asks nothing first but whether it is null.
        AlwaysFreedAtEnd,
        /// It is given to what may free it, or is shared with another field.
        MayBeFreed,
        /// A function replaces what it held on entry, and has not freed that.
        Overwritten,
        /// The same, while the function does free and replace a sibling.
        OverwrittenUnlikeSibling,
        /// Its object is copied member by member.
        Copied,
    };

    Kind kind;
    /// `Class::field`, and the file that declares it.
    std::string name;
    std::string file;
    Span site{};
    /// The function that names the field there.
    std::string function{};
    Span functionAt{};

    std::string owner() const { return name.substr(0, name.rfind("::")); }
    std::string field() const { return name.substr(name.rfind("::") + 2); }
    auto operator<=>(const FieldFact &) const = default;
};

using FieldFacts = std::vector<FieldFact>;

} // namespace cudalint
