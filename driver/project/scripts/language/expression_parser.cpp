#include "driver/project/scripts/language/expression_parser.h"

#include <llvm/ADT/STLExtras.h>

namespace cudalint::language {

namespace {

using llvm::StringRef;

constexpr int deepest = 200;

// How tightly operators bind.
constexpr size_t orLevel = 1, notLevel = 3, comparisonLevel = 4, signLevel = 8;

size_t levelOf(StringRef word) {
    if (word == "or" || word == "and") return word == "or" ? orLevel : orLevel + 1;
    if (llvm::is_contained({"==", "!=", "<", ">", "<=", ">=", "in", "not", "is"}, word)) return comparisonLevel;
    if (llvm::is_contained({"|", "&", "^", "<<", ">>"}, word)) return comparisonLevel + 1;
    if (word == "+" || word == "-") return comparisonLevel + 2;
    return llvm::is_contained({"*", "/", "//", "%", "**"}, word) ? comparisonLevel + 3 : 0;
}

} // namespace

bool ExpressionParser::take(StringRef text) {
    if (next().text != text) return false;
    take();
    return true;
}

bool ExpressionParser::take(Token::Kind kind) {
    if (next().kind != kind) return false;
    take();
    return true;
}

void ExpressionParser::expect(StringRef text) {
    if (!take(text)) throw SyntaxError();
}

StringRef ExpressionParser::name() {
    if (next().kind != Token::Name) throw SyntaxError();
    return take();
}

llvm::SaveAndRestore<int> ExpressionParser::nest() {
    if (depth_ >= deepest) throw SyntaxError();
    return {depth_, depth_ + 1};
}

Node ExpressionParser::finish(Node::Kind kind, size_t start, StringRef text, std::vector<Node> children) const {
    const char *begin = tokens[start].text.begin(), *end = at > start ? tokens[at - 1].text.end() : begin;
    Node node{kind, tokens[start].line, 1, text, StringRef(begin, end - begin), std::move(children)};
    for (const Node &child : node.children) node.height = std::max(node.height, child.height + 1);
    if (node.height > deepest && kind != Node::Block) throw SyntaxError();
    return node;
}

Node ExpressionParser::expressions(bool areTargets) {
    const size_t start = at;
    std::vector<Node> items;
    do items.push_back(areTargets ? postfix() : item());
    while (take(",") && next().kind != Token::LineEnd && next().text != "=" && next().text != "in");
    if (items.size() == 1 && tokens[at - 1].text != ",") return std::move(items[0]);
    return finish(Node::List, start, "", std::move(items));
}

Node ExpressionParser::expression() {
    const auto nesting = nest();
    const size_t start = at;
    if (dialect == Dialect::Python && take("lambda")) {
        std::vector<Node> parts = parameters(":");
        parts.push_back(make(Node::Jump, start, "return", expression()));
        return finish(Node::Function, start, "", std::move(parts));
    }
    Node first = operation(orLevel);
    if (!take(dialect == Dialect::Python ? "if" : "?")) return first;
    Node second = dialect == Dialect::Python ? operation(orLevel) : expression();
    expect(dialect == Dialect::Python ? "else" : ":");
    if (dialect == Dialect::Python) std::swap(first, second);
    return make(Node::If, start, "", std::move(first), std::move(second), expression());
}

std::vector<Node> ExpressionParser::parameters(StringRef closer) {
    std::vector<Node> list;
    while (!take(closer)) {
        const size_t start = at;
        const StringRef stars = next().text.starts_with('*') || next().text == "/" ? take() : "";
        if (next().kind == Token::Name || stars.empty()) {
            Node parameter = make(Node::Name, start, name());
            if (closer != ":" && take(":")) expression();
            if (take("=")) parameter = make(Node::Keyword, start, parameter.text, expression());
            list.push_back(stars.empty() ? std::move(parameter)
                                         : make(Node::Spread, start, stars, std::move(parameter)));
        }
        take(",");
    }
    return list;
}

Node ExpressionParser::operation(size_t level) {
    const auto nesting = nest();
    const size_t start = at;
    Node left;
    if (llvm::is_contained({"not", "-", "+", "~"}, next().text)) {
        const StringRef sign = take();
        left = make(Node::Operation, start, sign, operation(sign == "not" ? notLevel : signLevel));
    } else {
        left = postfix();
    }
    for (size_t own = 0; (own = levelOf(next().text)) >= level;) {
        StringRef sign = take();
        const bool isNegated = sign == "not" || (sign == "is" && take("not"));
        if (sign == "not") sign = name();
        Node right = operation(own + 1);
        left = make(Node::Operation, start, sign, std::move(left), std::move(right));
        if (isNegated) left = make(Node::Operation, start, "not", std::move(left));
    }
    return left;
}

Node ExpressionParser::postfix() {
    const size_t start = at;
    Node node = atom();
    while (true) {
        if (take(".")) {
            const StringRef member = name();
            node = make(Node::Attribute, start, member, std::move(node));
        } else if (take("[")) {
            node = subscript(start, std::move(node));
        } else if (take("(")) {
            std::vector<Node> parts;
            parts.push_back(std::move(node));
            while (!take(")")) {
                const size_t first = at;
                Node argument = item();
                if (argument.kind == Node::Name && take(dialect == Dialect::Python ? "=" : ":"))
                    argument = make(Node::Keyword, first, argument.text, expression());
                if (next().text == "for")
                    argument = make(Node::Comprehension, first, "",
                                    clauses(make(Node::Yield, first, "", std::move(argument))));
                parts.push_back(std::move(argument));
                if (next().text != ")") expect(",");
            }
            node = finish(Node::Call, start, "", std::move(parts));
        } else {
            return node;
        }
    }
}

Node ExpressionParser::subscript(size_t start, Node owner) {
    const auto bound = [&] { return next().text == ":" || next().text == "]" ? make(Node::Block, at) : expressions(); };
    Node from = bound();
    if (take("]")) return make(Node::Index, start, "", std::move(owner), std::move(from));
    expect(":");
    Node to = bound();
    const bool hasStep = take(":");
    if (hasStep) bound();
    expect("]");
    return make(hasStep ? Node::Opaque : Node::Slice, start, "", std::move(owner), std::move(from), std::move(to));
}

Node ExpressionParser::atom() {
    const size_t start = at;
    if (take("(")) return display(start, ")");
    if (take("[")) return display(start, "]");
    if (take("{")) return display(start, "}");
    if (next().kind == Token::Number) return make(Node::Number, start, take());
    if (next().kind != Token::String) return make(Node::Name, start, name());
    std::vector<Node> parts;
    while (next().kind == Token::String) parts.push_back(make(Node::Name, start, take()));
    return finish(Node::String, start, "", std::move(parts));
}

Node ExpressionParser::item() {
    const size_t start = at;
    if (next().text != "*" && next().text != "**") return expression();
    const StringRef stars = take();
    return make(Node::Spread, start, stars, expression());
}

Node ExpressionParser::display(size_t start, StringRef closer) {
    std::vector<Node> items;
    bool isDict = closer == "}" && next().text == closer, hasComma = false;
    while (!take(closer)) {
        items.push_back(item());
        isDict |= items.back().kind == Node::Spread && items.back().text == "**";
        if (closer == "}" && take(":")) {
            isDict = true;
            items.push_back(expression());
        }
        if (next().text == "for") {
            Node outermost = clauses(finish(Node::Yield, start, "", std::move(items)));
            expect(closer);
            return make(isDict ? Node::Opaque : Node::Comprehension, start, "", std::move(outermost));
        }
        hasComma |= next().text != closer;
        if (next().text != closer) expect(",");
    }
    if (closer == ")" && items.size() == 1 && !hasComma) return std::move(items[0]);
    return finish(isDict ? Node::Dict : Node::List, start, "", std::move(items));
}

Node ExpressionParser::clauses(Node yield) {
    const auto nesting = nest();
    const size_t start = at;
    if (take("if")) {
        Node condition = operation(orLevel);
        return make(Node::If, start, "", std::move(condition), clauses(std::move(yield)), make(Node::Block, start));
    }
    if (!take("for")) return yield;
    Node variables = expressions(true);
    expect("in");
    Node sequence = operation(orLevel);
    return make(Node::For, start, "", std::move(variables), std::move(sequence), clauses(std::move(yield)));
}

} // namespace cudalint::language
