#include "test/contexts/outline.h"

#include <algorithm>
#include <cctype>

namespace cudalint::test {

Outline::Outline(std::string text) : text_(std::move(text)) {
    bool atLineStart = true;
    for (const Lexeme &lexeme : lexemesOf(text_)) {
        atLineStart |= lexeme.kind == Lexeme::Kind::LineEnd;
        if (lexeme.kind != Lexeme::Kind::Token) continue;
        tokens_.push_back(lexeme);
        startsLine_.push_back(atLineStart);
        atLineStart = false;
    }
    int depth = 0;
    int declaration = 0;
    for (int token = 0; token < size();) {
        Clause clause = clauseAt(token);
        depth -= (*this)[token] == "}";
        clause.depth = depth;
        depth += (*this)[token] == "{";
        clauses_.push_back(clause);
        token = clause.tokens.end;
        if (depth > 0 || clause.kind == Clause::Kind::Head || (*this)[token] == ";") continue;
        declarations_.push_back({declaration, token});
        declaration = token;
    }
}

Clause Outline::clauseAt(int begin) const {
    int end = begin + 1;
    if (startsDirective(begin)) {
        while (end < size() && !startsLine_[end]) ++end;
        return {Clause::Kind::Directive, {begin, end}};
    }
    if (isOneOf(begin, {"{", "}"})) return {Clause::Kind::Brace, {begin, end}};
    if (isOneOf(begin, {"else", "do"})) return {Clause::Kind::Head, {begin, end}};
    if (isOneOf(begin, {"if", "for", "while", "switch"}))
        return {Clause::Kind::Head, {begin, skip(end + ((*this)[end] == "constexpr"))}};
    for (end = begin; end < size() && (*this)[end] != "}" && !startsDirective(end); end = skip(end)) {
        if ((*this)[end] == ";") return {Clause::Kind::Statement, {begin, end + 1}};
        if ((*this)[end] == "{" && opensBlock(begin, end)) return {Clause::Kind::Head, {begin, end}};
    }
    return {Clause::Kind::Statement, {begin, end}};
}

bool Outline::opensBlock(int begin, int brace) const {
    if ((*this)[begin] == "template") return true;
    if (mentions({begin, brace}, {"="})) return false;
    return isOneOf(brace - 1, {")", "const", "\"C\""}) || isOneOf(begin, {"struct", "class", "union", "namespace"});
}

Range Outline::declarationAround(int token) const {
    const auto found = std::ranges::upper_bound(declarations_, token, {}, &Range::end);
    return found == declarations_.end() ? Range{size(), size()} : *found;
}

bool Outline::isOneOf(int token, std::initializer_list<std::string_view> spellings) const {
    return token >= 0 && token < size() && std::ranges::find(spellings, tokens_[token].text) != spellings.end();
}

bool Outline::isName(int token) const {
    const unsigned char first = (*this)[token].c_str()[0];
    return std::isalpha(first) || first == '_';
}

int Outline::find(Range range, std::initializer_list<std::string_view> spellings) const {
    int token = range.begin;
    while (token < range.end && !isOneOf(token, spellings)) ++token;
    return token;
}

bool Outline::mentions(Range range, std::initializer_list<std::string_view> spellings) const {
    return find(range, spellings) < range.end;
}

int Outline::skip(int token) const {
    int open = isOneOf(token, {"(", "[", "{"});
    for (++token; open > 0 && token < size(); ++token)
        open += isOneOf(token, {"(", "[", "{"}) - isOneOf(token, {")", "]", "}"});
    return token;
}

std::string Outline::written(Range range) const {
    if (range.size() <= 0) return "";
    return text_.substr(beginOf(range.begin), endOf(range.end - 1) - beginOf(range.begin));
}

Words Outline::spellings(Range range) const {
    Words words;
    for (int token = range.begin; token < range.end; ++token) words.push_back((*this)[token]);
    return words;
}

} // namespace cudalint::test
