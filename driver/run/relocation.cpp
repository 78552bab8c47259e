#include "driver/run/relocation.h"

namespace cudalint {
namespace {

/// It is followed by `rootMark`, or by itself where the text has it.
constexpr char escape = '\1';
constexpr char rootMark = 'R';

} // namespace

std::string withoutRoot(llvm::StringRef text, llvm::StringRef root) {
    if (root.size() <= 1) return text.str();
    std::string marked;
    marked.reserve(text.size());
    while (!text.empty()) {
        const llvm::StringRef rest = text.substr(root.size());
        if (text.front() == '/' && text.starts_with(root) &&
            (rest.empty() || rest.front() == '/' || rest.front() == '\0' || rest.front() == '\n')) {
            (marked += escape) += rootMark;
            text = rest;
            continue;
        }
        marked.append(text.front() == escape ? 2 : 1, text.front());
        text = text.drop_front();
    }
    return marked;
}

std::string withRoot(llvm::StringRef text, llvm::StringRef root) {
    if (root.size() <= 1) return text.str();
    std::string plain;
    for (size_t at = text.find(escape); at != llvm::StringRef::npos; at = text.find(escape)) {
        plain += text.take_front(at);
        plain += text.substr(at + 1).starts_with(rootMark) ? root : llvm::StringRef(&escape, 1);
        text = text.substr(at + 2);
    }
    return plain += text;
}

} // namespace cudalint
