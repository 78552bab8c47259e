#include "driver/frontend/semicolon_recorder.h"

#include "checks/editing/places.h"

#include <clang/Basic/OperatorPrecedence.h>
#include <clang/Lex/Lexer.h>
#include <clang/Lex/MacroInfo.h>

namespace cudalint {

using namespace clang;

void SemicolonRecorder::MacroExpands(const Token &name, const MacroDefinition &definition, SourceRange,
                                     const MacroArgs *) {
    const MacroInfo *macro = definition.getMacroInfo();
    if (!macro || macro->tokens_empty() || macro->tokens().back().isNot(tok::semi)) return;
    const SourceLocation semicolon = macro->tokens().back().getLocation();
    if (!macros_.contains(semicolon) && map_.inProject(semicolon))
        macros_[semicolon] = {.macro = name.getIdentifierInfo()->getName().str(), .semicolon = map_.span(semicolon)};
}

void SemicolonRecorder::see(const Token &token) {
    if (!open_.empty()) continueRecords(token);
    if (token.is(tok::semi) && token.getLocation().isMacroID() && !macros_.empty()) beginRecord(token.getLocation());
    followBrackets(token.getKind());
    previous_ = token.getKind();
}

void SemicolonRecorder::continueRecords(const Token &token) {
    for (Open &open : open_) {
        SemicolonMacroUse &use = record_.semicolonMacroUses[open.record];
        if (open.tokensSeen == 0) {
            use.next = token.getKind();
            use.nextOnSameLine = !token.isAtStartOfLine();
        }
        if (open.tokensSeen++ == 1) use.afterNext = token.getKind();
        const bool assigns = getBinOpPrecedence(token.getKind(), true, true) == prec::Assignment;
        use.restHasEffect |= (assigns && brackets_.size() == open.depth) ||
                             (token.isOneOf(tok::plusplus, tok::minusminus) && !use.nextOnSameLine);
    }
    std::erase_if(open_, [&](const Open &open) {
        return open.tokensSeen > 1 && (token.is(tok::semi) || brackets_.size() < open.depth);
    });
}

void SemicolonRecorder::beginRecord(SourceLocation semicolon) {
    const SourceManager &sources = map_.sources();
    const auto macro = macros_.find(sources.getSpellingLoc(semicolon));
    if (macro == macros_.end()) return;
    SourceLocation at = semicolon;
    while (sources.isMacroArgExpansion(at)) at = sources.getImmediateSpellingLoc(at);
    if (!at.isMacroID()) return;
    // Out through the macros that end with this one.
    CharSourceRange whole = sources.getImmediateExpansionRange(at);
    for (SourceLocation outer; whole.getEnd().isMacroID() && !sources.isMacroArgExpansion(whole.getEnd());
         whole = sources.getImmediateExpansionRange(whole.getEnd())) {
        const unsigned length =
            Lexer::MeasureTokenLength(sources.getSpellingLoc(whole.getEnd()), sources, map_.language());
        if (!sources.isAtEndOfImmediateMacroExpansion(whole.getEnd().getLocWithOffset(static_cast<int>(length)),
                                                      &outer))
            break;
    }
    const std::vector<Place> places = placesOf(map_, whole.getAsRange());
    SemicolonMacroUse use = macro->second;
    use.use = places.empty() ? Span() : places.front().span;
    use.last = previous_;
    use.within = within();
    open_.push_back({record_.semicolonMacroUses.size(), brackets_.size()});
    record_.semicolonMacroUses.push_back(std::move(use));
}

bool SemicolonRecorder::braceOpensList() const {
    const bool startsExpression =
        llvm::is_contained({tok::equal, tok::comma, tok::l_paren, tok::kw_return, tok::question}, beforeClosed_);
    switch (previous_) {
    case tok::equal:
    case tok::comma:
    case tok::l_paren:
    case tok::lesslessless:
    case tok::kw_enum:
    case tok::kw_return: return true;
    case tok::l_brace: return within() != Within::Statements;
    // `(float2){`, and not `if (x) {`.
    case tok::r_paren: return startsExpression;
    // `int a[2]{`, and not `[&] {`.
    case tok::r_square: return beforeClosed_ == tok::identifier || beforeClosed_ == tok::r_square;
    case tok::identifier:
    case tok::greater:
    case tok::greatergreater:
    case tok::kw_int:
    case tok::kw_unsigned:
    case tok::kw_long:
    case tok::kw_float:
    case tok::kw_double: return !opensScope_;
    default: return false;
    }
}

void SemicolonRecorder::followBrackets(Kind kind) {
    const auto open = [&](Within inside) {
        brackets_.push_back({inside, previous_, std::exchange(opensScope_, false)});
    };
    switch (kind) {
    case tok::l_paren: return open(Within::Parentheses);
    case tok::l_square:
    case tok::lesslessless: return open(Within::OtherBrackets);
    case tok::l_brace: return open(braceOpensList() ? Within::OtherBrackets : Within::Statements);
    case tok::greatergreatergreater:
        // It may end three lists of template arguments.
        if (within() != Within::OtherBrackets) return;
        [[fallthrough]];
    case tok::r_paren:
    case tok::r_square:
    case tok::r_brace:
        if (brackets_.empty()) return;
        beforeClosed_ = brackets_.back().after;
        opensScope_ = brackets_.back().opensScope && kind != tok::r_brace;
        return brackets_.pop_back();
    case tok::kw_struct:
    case tok::kw_class:
    case tok::kw_union: opensScope_ = previous_ != tok::kw_enum; return;
    case tok::kw_namespace: opensScope_ = true; return;
    case tok::arrow:
    case tok::identifier:
        opensScope_ |= previous_ == tok::r_paren && (kind == tok::arrow || beforeClosed_ == tok::identifier);
        return;
    case tok::colon:
    case tok::equal:
    case tok::comma:
    case tok::semi: opensScope_ &= kind == tok::colon || kind == tok::comma; return;
    default: return;
    }
}

} // namespace cudalint
