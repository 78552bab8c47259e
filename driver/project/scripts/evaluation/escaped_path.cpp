#include "driver/project/scripts/evaluation/escaped_path.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {

namespace {

constexpr char escape = '\x02';

} // namespace

std::string escapedPath(llvm::StringRef path) {
    std::string text;
    for (const char c : path)
        text += llvm::StringRef(" \t\n\"'`\\$%#&|;:=,()[]{}*?").contains(c)
                    ? escape + llvm::toHex(llvm::StringRef(&c, 1))
                    : std::string(1, c);
    return text;
}

std::string unescapedPath(llvm::StringRef text) {
    std::string path;
    for (size_t at = 0; at < text.size(); ++at) {
        uint8_t byte = 0;
        const bool isEscape =
            text[at] == escape && at + 2 < text.size() && llvm::tryGetHexFromNibbles(text[at + 1], text[at + 2], byte);
        path += isEscape ? static_cast<char>(byte) : text[at];
        if (isEscape) at += 2;
    }
    return path;
}

} // namespace cudalint
