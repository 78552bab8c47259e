#include "analysis/syntax/tokens.h"
#include "checks/check.h"
#include "checks/unit.h"
#include "checks/wording.h"

#include <set>

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
A `#define` is no statement, so a semicolon at its end is pasted into every use. The compiler then complains at the
uses and not at the definition. Worse, some uses compile and silently drop the rest of the expression.

```cuda
#define TILE 16;
dim3 block(TILE, TILE);   // dim3 block(16;, 16;)
int n = TILE + 1;         // int n = 16; +1;
```

The fix deletes the semicolon, and adds one at each use that relied on it. A macro whose uses all end statements is
left alone.
)";

namespace tok = clang::tok;

using Within = SemicolonMacroUse::Within;

bool cannotStartStatement(tok::TokenKind kind) {
    return tok::getPunctuatorSpelling(kind) &&
           !llvm::is_contained({tok::l_paren, tok::l_brace, tok::r_brace, tok::l_square, tok::semi, tok::star, tok::amp,
                                tok::plusplus, tok::minusminus, tok::coloncolon, tok::tilde, tok::exclaim},
                               kind);
}

/// No statement ends in this, so the macro stands for a type or a part of an expression.
bool cannotEndStatement(tok::TokenKind kind) {
    return llvm::is_contained({tok::kw_char, tok::kw_short, tok::kw_int, tok::kw_long, tok::kw_unsigned, tok::kw_float,
                               tok::kw_double, tok::kw_bool, tok::kw_void, tok::star},
                              kind);
}

bool cutsExpression(const Unit &unit, const SemicolonMacroUse &use) {
    if (use.within == Within::OtherBrackets) return true;
    // In the head of a `for` it may be the first or the second semicolon, and in an argument it may be dropped.
    const bool isRejected = !unit.record().errors.empty();
    if (use.next == tok::r_paren) return isRejected;
    if (use.next == tok::semi) return use.within == Within::Parentheses && isRejected;
    if (cannotStartStatement(use.next) || cannotEndStatement(use.last)) return true;
    // These may start a statement too.
    switch (use.next) {
    case tok::star:
    case tok::amp: return !use.restHasEffect;
    case tok::plusplus:
    case tok::minusminus: return use.afterNext == tok::semi || cannotStartStatement(use.afterNext);
    case tok::l_square: return use.nextOnSameLine && use.afterNext != tok::l_square;
    case tok::l_paren: return use.nextOnSameLine && use.last == tok::identifier && isRejected;
    default: return false;
    }
}

/// Uses in the branches that the preprocessor skipped, where a line ends with the macro and the next starts a
/// statement.
std::vector<Span> skippedUsesThatRelyOn(const Unit &unit, const std::string &macro) {
    std::vector<Span> uses;
    for (const Span &skipped : unit.record().skipped) {
        if (!unit.text(skipped).contains(macro)) continue;
        const llvm::ArrayRef<RawToken> tokens = unit.tokens(skipped.file).within(skipped.begin, skipped.end);
        for (const RawToken *name = tokens.begin(); name != tokens.end(); ++name) {
            if (name->text != macro || name->inDirective) continue;
            const RawToken *next = name + 1;
            for (int depth = 0; next != tokens.end() && (depth > 0 || (next == name + 1 && next->kind == tok::l_paren));
                 ++next)
                depth += (next->kind == tok::l_paren) - (next->kind == tok::r_paren);
            if (next != tokens.end() && next->startsLine && (next->kind == tok::raw_identifier || next->inDirective))
                uses.push_back({skipped.file, name->offset, (next - 1)->end()});
        }
    }
    return uses;
}

Finding findingFor(const Unit &unit, const std::vector<const SemicolonMacroUse *> &uses) {
    const SemicolonMacroUse &first = *uses.front();
    Finding finding{first.semicolon,
                    phrase("macro '{0}' ends in a semicolon, which lands in the middle of its uses", first.macro)};
    std::set<Span> cut;
    std::set<Span> relying;
    for (const SemicolonMacroUse *use : uses) {
        const bool partsElse = use->next == tok::semi && use->afterNext == tok::kw_else;
        if (partsElse || cutsExpression(unit, *use)) {
            if (cut.insert(use->use).second)
                finding.notes.push_back({use->use, partsElse ? "here it parts the 'else' from its 'if'"
                                                             : "here it cuts the expression short"});
        } else if (use->next != tok::semi) {
            relying.insert(use->use);
        }
    }
    // The tokens of a directive never reach the parser.
    for (const CompilerError &error : unit.record().errors)
        if (const RawToken *token =
                error.spelling == first.semicolon ? unit.tokens(error.span.file).from(error.span.begin) : nullptr;
            token && token->inDirective && error.span != first.semicolon && cut.insert(error.span).second)
            finding.notes.push_back({error.span, "here it cuts the expression short"});
    finding.isCompanion = finding.notes.empty();
    // One text, in a macro or an argument, that needs the semicolon in one expansion and must lose it in another.
    if (llvm::any_of(relying, [&](const Span &use) { return cut.contains(use); })) return finding;
    finding.fix = {"delete the semicolon", true, {replace(first.semicolon, "")}};
    for (const Span &use : relying) finding.fix->edits.push_back(insertAfter(use, ";"));
    if (!finding.isCompanion)
        for (const Span &use : skippedUsesThatRelyOn(unit, first.macro))
            finding.fix->edits.push_back(insertAfter(use, ";"));
    return finding;
}

Findings run(const Unit &unit) {
    std::map<Span, std::vector<const SemicolonMacroUse *>> usesByMacro;
    for (const SemicolonMacroUse &use : unit.record().semicolonMacroUses) usesByMacro[use.semicolon].push_back(&use);
    Findings findings;
    for (const auto &[semicolon, uses] : usesByMacro) findings.push_back(findingFor(unit, uses));
    return findings;
}

const RegisteredCheck check({.name = "macro-trailing-semicolon",
                             .category = "source",
                             .severity = Severity::Error,
                             .stage = Stage::Unblock,
                             .summary = "A macro that ends in a semicolon is used inside an expression",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
