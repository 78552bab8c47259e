#pragma once

#include "driver/project/scripts/language/syntax.h"

#include <llvm/Support/SaveAndRestore.h>

namespace cudalint::language {

/// The half of the parser that the dialects share.
class ExpressionParser {
protected:
    struct SyntaxError {};

    ExpressionParser(llvm::StringRef source, Dialect dialect) : tokens(tokenize(source, dialect)), dialect(dialect) {}

    const Token &next() const { return tokens[at]; }
    llvm::StringRef take() { return tokens[next().kind == Token::End ? at : at++].text; }
    bool take(llvm::StringRef text);
    bool take(Token::Kind kind);
    void expect(llvm::StringRef text);
    llvm::StringRef name();
    [[nodiscard]] llvm::SaveAndRestore<int> nest();

    /// A node of the tokens from `start` up to the next.
    Node finish(Node::Kind kind, size_t start, llvm::StringRef text, std::vector<Node> children) const;
    template <typename... Children>
    Node make(Node::Kind kind, size_t start, llvm::StringRef text = "", Children... children) const {
        std::vector<Node> list;
        (list.push_back(std::move(children)), ...);
        return finish(kind, start, text, std::move(list));
    }

    Node expression();
    /// With commas, a tuple. `areTargets` leaves an `in` alone.
    Node expressions(bool areTargets = false);
    /// Up to and with the `closer`.
    std::vector<Node> parameters(llvm::StringRef closer);

    const std::vector<Token> tokens;
    const Dialect dialect;
    size_t at = 0;

private:
    Node operation(size_t level);
    Node postfix();
    Node subscript(size_t start, Node owner);
    Node atom();
    Node display(size_t start, llvm::StringRef closer);
    Node item();
    Node clauses(Node yield);

    int depth_ = 0;
};

} // namespace cudalint::language
