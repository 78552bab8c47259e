#include "driver/project/text/shown_text.h"

#include "driver/project/text/utf8.h"

#include <llvm/ADT/StringExtras.h>

#include <algorithm>
#include <filesystem>

namespace cudalint {

std::string displayPath(const std::string &path) {
    static const std::filesystem::path here = std::filesystem::current_path();
    return std::filesystem::path(path).lexically_proximate(here);
}

std::string printable(llvm::StringRef text) {
    std::string shown = asUtf8(text);
    std::ranges::replace_if(shown, [](unsigned char c) { return (c < ' ' && c != '\t') || c == 0x7F; }, '?');
    // U+0080 to U+009F are controls too.
    for (size_t at = shown.find('\xC2'); at != std::string::npos; at = shown.find('\xC2', at + 1))
        if (static_cast<unsigned char>(shown[at + 1]) < 0xA0) shown.replace(at, 2, "?");
    return shown;
}

std::string printableLines(llvm::StringRef text) {
    return llvm::join(llvm::map_range(llvm::split(text, '\n'), printable), "\n");
}

std::string percentEncoded(llvm::StringRef path) {
    std::string uri;
    for (const char c : path)
        llvm::isAlnum(c) || llvm::StringRef("/-._~").contains(c) ? uri += c
                                                                 : uri += "%" + llvm::toHex(llvm::StringRef(&c, 1));
    return uri;
}

} // namespace cudalint
