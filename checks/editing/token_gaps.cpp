#include "checks/editing/token_gaps.h"

#include "analysis/syntax/tokens.h"
#include "checks/unit.h"

namespace cudalint {
namespace {

bool isInsideToken(const Tokens &tokens, unsigned offset) {
    const auto holdsIt = [&](const RawToken &token) { return token.offset < offset && offset < token.end(); };
    const RawToken *last = tokens.before(offset);
    return (last && holdsIt(*last)) || llvm::any_of(tokens.comments(), holdsIt);
}

bool fuse(llvm::StringRef left, llvm::StringRef right) {
    // The lexer drops a comment that does not end.
    const std::string joined = (left + right + " */").str();
    return isInsideToken(Tokens(joined), left.size());
}

/// From the start of the last token before the offset.
std::string textUpTo(llvm::StringRef text, const Tokens &tokens, unsigned offset) {
    const RawToken *previous = tokens.before(offset);
    return text.slice(previous ? previous->offset : 0, offset).str();
}

} // namespace

void keepTokensApart(const Unit &unit, Fix &fix) {
    for (Edit &edit : fix.edits) {
        const llvm::StringRef text = unit.fileText(edit.file);
        const Tokens &tokens = unit.tokens(edit.file);
        // A stray character splits a token that is meant to be one.
        if (!llvm::isASCII(text.substr(edit.offset, edit.length)) || isInsideToken(tokens, edit.offset) ||
            isInsideToken(tokens, edit.end()))
            continue;
        const RawToken *next = tokens.from(edit.end());
        std::string left = textUpTo(text, tokens, edit.offset);
        std::string right = text.slice(edit.end(), next ? next->end() : text.size()).str();
        for (const Edit &other : fix.edits) {
            if (&other == &edit || other.file != edit.file) continue;
            // Two edits that meet are parted by the second.
            if (other.end() == edit.offset) left = textUpTo(text, tokens, other.offset) + other.text;
            if (other.offset == edit.end()) right.clear();
        }
        if (fuse(left, edit.text + right)) edit.text.insert(0, " ");
        if (fuse(left + edit.text, right)) edit.text += ' ';
    }
}

} // namespace cudalint
