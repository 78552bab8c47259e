#include "analysis/syntax/arch_branches.h"

#include "analysis/syntax/tokens.h"

#include <clang/AST/Attr.h>

namespace cudalint {
namespace {

using namespace clang;

/// No `#endif` closes the test's conditional before the place.
bool isUnder(const ParsedFile &file, const Span &test, const Span &place) {
    if (test.file != place.file || test.begin > place.begin) return false;
    const ArrayRef<RawToken> tokens = file.tokens(test.file).within(test.begin, place.begin);
    int depth = 1;
    for (size_t i = 1; i < tokens.size() && depth > 0; ++i)
        if (tokens[i - 1].kind == tok::hash && tokens[i - 1].startsLine)
            depth += tokens[i].text.starts_with("if") - (tokens[i].text == "endif");
    return depth > 0;
}

/// Also if a macro that led to this token is defined under one.
bool isUnderArchTest(const ParsedFile &file, SourceLocation token) {
    for (; token.isValid(); token = file.sources().getImmediateExpansionRange(token).getBegin()) {
        const Span place = file.map().spelling(token);
        if (llvm::any_of(file.record().archTests, [&](const Span &test) { return isUnder(file, test, place); }))
            return true;
        if (token.isFileID()) break;
    }
    return false;
}

} // namespace

bool mayDifferOnHost(const ParsedFile &file, const Decl *declaration) {
    if (!file.target().deviceSide) return false;
    for (const Decl *redeclaration : declaration->redecls())
        for (const auto *qualifier : redeclaration->specific_attrs<AnnotateAttr>())
            if (isUnderArchTest(file, qualifier->getLocation())) return true;
    return false;
}

} // namespace cudalint
