#include "driver/lsp/uri.h"

#include "driver/project/files/paths.h"
#include "driver/project/text/shown_text.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint::lsp {

std::string pathInUri(llvm::StringRef uri) {
    if (!uri.consume_front_insensitive("file:")) return "";
    if (uri.consume_front("//")) uri.consume_front("localhost");
    std::string path;
    for (size_t i = 0; i < uri.size(); ++i) {
        uint8_t byte = uri[i];
        if (byte == '%' && i + 2 < uri.size() && llvm::tryGetHexFromNibbles(uri[i + 1], uri[i + 2], byte)) i += 2;
        path += static_cast<char>(byte);
    }
    return path.starts_with('/') && path.find('\0') == std::string::npos ? absoluteFrom("/", path) : "";
}

std::string uriOfPath(llvm::StringRef path) { return "file://" + percentEncoded(path); }

} // namespace cudalint::lsp
