#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace cudalint {

struct Architecture {
    int number = 0;
    /// Empty, `a` or `f`.
    std::string variant;

    /// Reads `sm_90a`, `compute_90` or `lto_90`.
    static std::optional<Architecture> parse(std::string_view text);

    /// Such as `sm_90a`.
    std::string name() const;
    /// Whether some CUDA release has had it.
    bool isKnown() const;
    /// The first CUDA version without it, as in `CUDA_VERSION`; 0 if the newest has it.
    int removedIn() const;

    /// The newer is greater, and of one number the variant with more features.
    std::strong_ordering operator<=>(const Architecture &other) const;
    bool operator==(const Architecture &) const = default;
};

} // namespace cudalint
