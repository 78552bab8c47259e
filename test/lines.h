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

/// Each occurrence.
inline std::string replaced(std::string text, const std::string &old, const std::string &with) {
    for (size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size()))
        text.replace(at, old.size(), with);
    return text;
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
