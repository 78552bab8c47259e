#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cudalint {

/// Stands for a name. It is 0 for an empty one.
using NameKey = uint64_t;
NameKey keyOfName(std::string_view name);

/// Sorted.
struct NameSet : std::vector<NameKey> {
    bool contains(NameKey name) const { return std::ranges::binary_search(*this, name); }
};

/// What a file seems to define and to use, by its tokens alone and with every branch of a conditional. It tells which
/// files are worth parsing, so it errs towards too many names.
struct NameScan {
    struct Definition {
        NameKey name;
        /// The class or the namespace that it is qualified with.
        NameKey owner;
    };

    /// The functions and variables that another unit could link to.
    std::vector<Definition> exported;
    /// Those, and the static and inline ones.
    NameSet defined;
    /// In bodies, initializers and macros.
    NameSet used;
    /// Outside those.
    NameSet declared;
    /// The functions, classes and macros whose text calls CUDA.
    std::vector<NameKey> wrappers;
    bool callsCuda = false;

    bool mentions(NameKey name) const { return used.contains(name) || declared.contains(name); }
};

NameScan scanNames(std::string_view source);

/// For this build of the program alone.
std::string bytesOf(const NameScan &scan);
NameScan nameScanIn(std::string_view bytes);

} // namespace cudalint
