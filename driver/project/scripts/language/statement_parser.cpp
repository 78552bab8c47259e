#include "driver/project/scripts/language/expression_parser.h"

#include <llvm/ADT/STLExtras.h>

namespace cudalint::language {

namespace {

using llvm::StringRef;

class StatementParser : ExpressionParser {
public:
    StatementParser(StringRef source, Dialect language) : ExpressionParser(source, language) {}

    Node script() {
        std::vector<Node> statements;
        while (next().kind != Token::End) statements.push_back(statementOrUnreadable());
        return finish(Node::Block, 0, "", std::move(statements));
    }

private:
    Node statementOrUnreadable() {
        const size_t start = at;
        if (take(Token::LineEnd) || take(Token::Dedent)) return make(Node::Block, start);
        try {
            const auto nesting = nest();
            return dialect == Dialect::Python ? pythonStatement() : mesonStatement();
        } catch (const SyntaxError &) {
            while (next().kind != Token::End && !take(Token::LineEnd)) take();
            // Its block goes with it, since the condition is not known.
            for (int depth = take(Token::Indent) ? 1 : 0; depth > 0 && next().kind != Token::End; take())
                depth += (next().kind == Token::Indent) - (next().kind == Token::Dedent);
            return make(Node::Unreadable, start, tokens[start + 1].text == "=" ? tokens[start].text : "");
        }
    }

    void endLine() {
        if (!take(Token::LineEnd)) throw SyntaxError();
    }

    Node simpleStatement() {
        const size_t start = at;
        if (llvm::is_contained({"return", "raise", "break", "continue"}, next().text)) {
            const StringRef jump = take();
            Node value = next().kind == Token::LineEnd ? make(Node::Name, start, "None") : expressions();
            if (take("from")) expression();
            return make(Node::Jump, start, jump, std::move(value));
        }
        std::vector<Node> parts;
        parts.push_back(expressions());
        if (take(":")) expression();
        StringRef sign;
        while (llvm::is_contained({"=", "+=", "-=", "*=", "/=", "|="}, next().text)) {
            sign = take();
            parts.push_back(expressions());
        }
        if (!sign.empty()) return finish(Node::Assign, start, sign, std::move(parts));
        const StringRef callee = parts[0].kind == Node::Call ? parts[0].children[0].source : "";
        if (callee == "subdir_done") return make(Node::Jump, start, "return");
        if (dialect == Dialect::Meson ? callee == "error" : callee == "sys.exit" || callee == "exit")
            return make(Node::Jump, start, "raise");
        return std::move(parts[0]);
    }

    /// The head of an `if` or a loop. One that does not parse still has its block.
    template <typename Parse> Node head(Parse parse) {
        const size_t start = at;
        try {
            Node node = parse();
            if (dialect == Dialect::Meson ? next().kind == Token::LineEnd : next().text == ":") return node;
        } catch (const SyntaxError &) {
            at = start;
        }
        while (next().kind != Token::LineEnd && next().kind != Token::End) take();
        if (dialect == Dialect::Python && tokens[at - 1].text == ":") --at;
        return make(Node::Opaque, start);
    }

    Node conditional(size_t start) {
        const auto nesting = nest();
        Node condition = head([&] { return expression(); });
        Node body = block();
        const size_t other = at;
        Node otherwise = take("elif") ? conditional(other) : take("else") ? block() : make(Node::Block, other);
        return make(Node::If, start, "", std::move(condition), std::move(body), std::move(otherwise));
    }

    Node block() {
        const size_t start = at;
        if (dialect == Dialect::Python) expect(":");
        if (dialect == Dialect::Python && next().kind != Token::LineEnd) return pythonLine();
        endLine();
        if (dialect == Dialect::Python && !take(Token::Indent)) return make(Node::Block, start);
        const auto isAtEnd = [&] {
            return dialect == Dialect::Python
                       ? take(Token::Dedent)
                       : llvm::is_contained({"elif", "else", "endif", "endforeach"}, next().text);
        };
        std::vector<Node> statements;
        while (next().kind != Token::End && !isAtEnd()) statements.push_back(statementOrUnreadable());
        return finish(Node::Block, start, "", std::move(statements));
    }

    Node loop(size_t start) {
        Node variables = expressions(true);
        expect(dialect == Dialect::Python ? "in" : ":");
        Node sequence = head([&] { return expressions(); });
        Node body = block();
        if (dialect == Dialect::Python && take("else")) block();
        return make(Node::For, start, "", std::move(variables), std::move(sequence), std::move(body));
    }

    Node mesonStatement() {
        const size_t start = at;
        Node node = take("if") ? conditional(start) : take("foreach") ? loop(start) : simpleStatement();
        if (tokens[start].text == "if") expect("endif");
        if (tokens[start].text == "foreach") expect("endforeach");
        endLine();
        return node;
    }

    Node pythonStatement() {
        const size_t start = at;
        if (take("if")) return conditional(start);
        if (take("for")) return loop(start);
        if (take("try")) return tryStatement(start);
        if (take("def")) {
            const StringRef function = name();
            expect("(");
            std::vector<Node> parts = parameters(")");
            if (take("->")) expression();
            parts.push_back(block());
            return make(Node::Assign, start, "=", make(Node::Name, start, function),
                        finish(Node::Function, start, "", std::move(parts)));
        }
        if (take("while")) {
            Node condition = make(Node::Opaque, start, "", head([&] { return expression(); }));
            return make(Node::For, start, "", make(Node::Block, start), std::move(condition), block());
        }
        if (take("class")) {
            head([&] { return expression(); });
            block();
            return make(Node::Block, start);
        }
        if (!take("with")) return pythonLine();
        std::vector<Node> parts;
        do {
            Node value = expression();
            if (take("as")) parts.push_back(make(Node::Assign, start, "=", expression(), std::move(value)));
        } while (take(","));
        parts.push_back(block());
        return finish(Node::Block, start, "", std::move(parts));
    }

    Node tryStatement(size_t start) {
        Node body = block(), handler = make(Node::Block, at);
        for (bool isFirst = true; take("except"); isFirst = false) {
            if (next().text != ":") expression();
            if (take("as")) name();
            if (Node handling = block(); isFirst) handler = std::move(handling);
        }
        Node otherwise = take("else") ? block() : make(Node::Block, at);
        Node last = take("finally") ? block() : make(Node::Block, at);
        return make(Node::Try, start, "", std::move(body), std::move(otherwise), std::move(handler), std::move(last));
    }

    Node pythonLine() {
        const size_t start = at;
        std::vector<Node> statements;
        do {
            if (next().text == "import" || next().text == "from") {
                imports(statements);
            } else if (take("global")) {
                statements.push_back(make(Node::Global, start, "", expressions(true)));
            } else if (take("assert") || take("del") || take("@")) {
                expressions();
            } else {
                statements.push_back(simpleStatement());
            }
        } while (take(";") && next().kind != Token::LineEnd);
        endLine();
        return finish(Node::Block, start, "", std::move(statements));
    }

    void imports(std::vector<Node> &statements) {
        const size_t start = at;
        const auto dottedName = [&](std::vector<Node> path) {
            while (take(".")) continue;
            while (next().text != "import") {
                path.push_back(make(Node::Name, at, name()));
                if (!take(".")) break;
            }
            return path;
        };
        const std::vector<Node> from = take("from") ? dottedName({}) : std::vector<Node>();
        expect("import");
        take("(");
        while (next().kind == Token::Name && next().text != "import" && from.size() < 16) {
            std::vector<Node> path = dottedName(from);
            const StringRef bound = take("as") ? name() : from.empty() ? "" : path.back().text;
            if (!bound.empty()) statements.push_back(finish(Node::Import, start, bound, std::move(path)));
            take(",");
        }
        if (!take(")")) take("*");
    }
};

} // namespace

Node parseScript(StringRef source, Dialect dialect) { return StatementParser(source, dialect).script(); }

} // namespace cudalint::language
