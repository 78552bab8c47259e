#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace gpu_verify {

constexpr std::string_view blanks = " \t\r\n";

/// The pieces between any of the separators, without blanks at their ends. Empty pieces are dropped.
inline std::vector<std::string> split(std::string_view text, std::string_view separators) {
    std::vector<std::string> pieces;
    while (!text.empty()) {
        const std::string_view piece = text.substr(0, text.find_first_of(separators));
        const std::size_t first = piece.find_first_not_of(blanks);
        if (first != std::string_view::npos)
            pieces.emplace_back(piece.substr(first, piece.find_last_not_of(blanks) + 1 - first));
        text.remove_prefix(std::min(piece.size() + 1, text.size()));
    }
    return pieces;
}

} // namespace gpu_verify
