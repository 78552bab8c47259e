#pragma once

#include <sstream>
#include <string>
#include <vector>

namespace cudalint::test {

/// Without their `\n`.
inline std::vector<std::string> linesOf(const std::string &text) {
    std::vector<std::string> lines;
    std::istringstream in(text);
    for (std::string line; std::getline(in, line);) lines.push_back(line);
    return lines;
}

inline std::string withCrLf(const std::string &text) {
    std::string result;
    for (const char c : text) {
        if (c == '\n' && !result.ends_with('\r')) result += '\r';
        result += c;
    }
    return result;
}

} // namespace cudalint::test
