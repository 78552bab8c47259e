#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gpu_verify {

/// A parsed JSON value, as much of it as a result file needs.
struct Json {
    enum class Kind { Scalar, Array, Object };

    Kind kind = Kind::Scalar;
    /// Its name, if it is a member of an object.
    std::string key;
    /// The content of a string, or the spelling of a number or a keyword.
    std::string text;
    std::vector<Json> children;

    /// An empty scalar if there is no such member.
    const Json &member(std::string_view name) const;
};

/// Throws for malformed text.
Json parseJson(std::string_view text);

std::string quoteJson(std::string_view text);

} // namespace gpu_verify
