#include "checks/editing/statements.h"

#include "analysis/syntax/syntax.h"
#include "analysis/syntax/tokens.h"

namespace cudalint {

using namespace clang;

namespace {

enum class End { Front, Back };

const Stmt *withoutLabels(const Stmt *statement) {
    if (const auto *label = dyn_cast<SwitchCase>(statement)) return withoutLabels(label->getSubStmt());
    const auto *label = dyn_cast<LabelStmt>(statement);
    return label ? withoutLabels(label->getSubStmt()) : statement;
}

/// One end of the statement that holds the node. A place that reaches to its block's brace is on the level of that
/// block.
Place placeOfStatement(const Rewrite &rewrite, const FunctionDecl *function, const Stmt *node, End end) {
    const std::vector<const Stmt *> path = pathTo(function->getBody(), node);
    // The blocks of a macro that only wraps the node, as one that checks its status does, are not the place.
    const bool isWrittenOutside = static_cast<bool>(rewrite.unit().editable(node));
    for (size_t depth = path.size(); depth-- > 1;) {
        const auto *block = dyn_cast<CompoundStmt>(path[depth - 1]);
        if (!block) continue;
        const Stmt *statement = withoutLabels(path[depth]);
        const SourceRange reach = end == End::Front ? SourceRange(statement->getBeginLoc(), block->getRBracLoc())
                                                    : SourceRange(block->getLBracLoc(), statement->getEndLoc());
        for (const Place &place : placesOf(rewrite.unit().map(), reach))
            if (!place.isInMacro() || !isWrittenOutside) return place;
    }
    return {};
}

/// A pragma speaks of the statement behind it, so nothing may come between.
const RawToken *withPragmas(const Tokens &tokens, const RawToken *first) {
    if (first->inDirective && first->text == "pragma") first = tokens.before(first->offset);
    for (const RawToken *token = tokens.before(first->offset); token && token->inDirective;
         token = tokens.before(token->offset)) {
        if (!token->startsLine) continue;
        if (tokens.from(token->end())->text != "pragma") break;
        first = token;
    }
    return first;
}

Edit newLine(const Unit &unit, const std::string &file, unsigned start, unsigned like, const std::string &statement) {
    const Tokens &tokens = unit.tokens(file);
    return {file, start, 0, (tokens.indentationAt(like) + statement + tokens.lineEndAt(like)).str()};
}

} // namespace

Rewrite &addStatementBefore(Rewrite &rewrite, const FunctionDecl *function, const Stmt *node,
                            llvm::function_ref<std::string(const Place &)> statement) {
    const Place place = placeOfStatement(rewrite, function, node, End::Front);
    if (!place.span) return rewrite.giveUp();
    const std::string &file = place.span.file;
    const Tokens &tokens = rewrite.unit().tokens(file);
    const RawToken *own = tokens.from(place.span.begin);
    const RawToken *first = place.isInMacro() ? own : withPragmas(tokens, own);
    while (!place.isInMacro() && own->inDirective) own = tokens.from(own->end());
    const std::optional<unsigned> start = tokens.lineStartBefore(first->offset);
    if (start) return rewrite.add(place, newLine(rewrite.unit(), file, *start, own->offset, statement(place)));
    return first == own ? rewrite.add(place, {file, own->offset, 0, statement(place) + " "}) : rewrite.giveUp();
}

Rewrite &addStatementAfter(Rewrite &rewrite, const FunctionDecl *function, const Stmt *node,
                           const std::string &statement) {
    const Place place = placeOfStatement(rewrite, function, node, End::Back);
    if (!place.span) return rewrite.giveUp();
    const std::string &file = place.span.file;
    const Tokens &tokens = rewrite.unit().tokens(file);
    const RawToken *last = tokens.before(place.span.end);
    if (const RawToken *next = tokens.from(place.span.end); next && next->kind == tok::semi && last->kind != tok::semi)
        last = next;
    if (last->kind != tok::semi && last->kind != tok::r_brace) return rewrite.giveUp();
    const std::optional<unsigned> start = place.isInMacro() ? std::nullopt : tokens.lineStartAfter(last->end());
    if (!start) return rewrite.add(place, {file, last->end(), 0, " " + statement});
    const Place front = placeOfStatement(rewrite, function, node, End::Front);
    const unsigned like = front.span.file == file ? front.span.begin : last->offset;
    return rewrite.add(place, newLine(rewrite.unit(), file, *start, like, statement));
}

Rewrite &addStatementAtEnd(Rewrite &rewrite, const CompoundStmt *block, const std::string &statement) {
    const Place place = rewrite.placeOf(block->getRBracLoc());
    if (!place.span || rewrite.unit().text(place.span) != "}") return rewrite.giveUp();
    const Span first = rewrite.unit().span(block->body_front());
    const std::optional<unsigned> start = rewrite.unit().tokens(place.span.file).lineStartBefore(place.span.begin);
    return rewrite.add(place, start && first.file == place.span.file
                                  ? newLine(rewrite.unit(), first.file, *start, first.begin, statement)
                                  : insertBefore(place.span, statement + " "));
}

} // namespace cudalint
