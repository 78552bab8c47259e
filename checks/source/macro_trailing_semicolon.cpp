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

bool cannotStartStatement(tok::TokenKind kind) {
    return tok::getPunctuatorSpelling(kind) &&
           !llvm::is_contained({tok::l_paren, tok::l_brace, tok::r_brace, tok::l_square, tok::semi, tok::star, tok::amp,
                                tok::plusplus, tok::minusminus, tok::coloncolon, tok::tilde, tok::exclaim},
                               kind);
}

bool startsStatement(const SemicolonMacroUse &use) {
    return llvm::is_contained(
        {tok::semi, tok::l_brace, tok::r_brace, tok::r_paren, tok::colon, tok::kw_else, tok::kw_do, tok::unknown},
        use.previous);
}

bool cutsExpression(const Unit &unit, const SemicolonMacroUse &use) {
    if (cannotStartStatement(use.next)) return use.next != tok::r_paren || !startsStatement(use);
    const bool inBrackets = use.bracket != tok::l_brace && use.bracket != tok::unknown;
    if (use.next == tok::semi) return inBrackets && (use.afterNext != tok::r_paren || !unit.record().errors.empty());
    // These may start a statement too, so go by where the macro stands.
    const bool continues = llvm::is_contained({tok::star, tok::amp, tok::l_square}, use.next);
    return continues && use.nextOnSameLine && !startsStatement(use);
}

Findings run(const Unit &unit) {
    std::map<Span, std::vector<const SemicolonMacroUse *>> usesByMacro;
    for (const SemicolonMacroUse &use : unit.record().semicolonMacroUses) usesByMacro[use.semicolon].push_back(&use);

    Findings findings;
    for (const auto &[semicolon, uses] : usesByMacro) {
        const bool rejected =
            llvm::any_of(unit.record().errors, [&](const CompilerError &error) { return error.spelling == semicolon; });
        Finding finding{semicolon, phrase("macro '{0}' ends in a semicolon, which lands in the middle of its uses",
                                          uses.front()->macro)};
        finding.fix = {"delete the semicolon", true, {replace(semicolon, "")}};
        std::set<Span> seen;
        for (const SemicolonMacroUse *use : uses) {
            if (!seen.insert(use->use).second) continue;
            const bool endsList =
                rejected && use->next == tok::r_brace && (use->previous == tok::comma || use->previous == tok::l_brace);
            if (use->next == tok::semi && use->afterNext == tok::kw_else)
                finding.notes.push_back({use->use, "here it parts the 'else' from its 'if'"});
            else if (cutsExpression(unit, *use) || endsList)
                finding.notes.push_back({use->use, "here it cuts the expression short"});
            else if (use->next != tok::semi)
                finding.fix->edits.push_back(insertAfter(use->use, ";"));
        }
        if (!finding.notes.empty()) findings.push_back(std::move(finding));
    }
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
