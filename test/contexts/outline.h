#pragma once

#include "test/contexts/lexemes.h"

namespace cudalint::test {

/// The unit in which twins are compared.
struct Clause {
    /// A head is what comes before a body: `if (...)`, `else`, `void f(int n)`, `struct S`.
    enum class Kind { Statement, Head, Brace, Directive };

    Kind kind = Kind::Statement;
    Range tokens;
    /// How many blocks are open around it.
    int depth = 0;
};

/// A text as tokens and clauses, without preprocessing. It knows as much C++ as the corpus has.
class Outline {
public:
    explicit Outline(std::string text);

    const std::string &text() const { return text_; }
    const std::vector<Clause> &clauses() const { return clauses_; }
    /// The tokens of each declaration and directive at file scope.
    const std::vector<Range> &declarations() const { return declarations_; }
    Range declarationAround(int token) const;

    int size() const { return tokens_.size(); }
    /// Empty outside the file.
    std::string operator[](int token) const { return token >= 0 && token < size() ? tokens_[token].text : ""; }
    bool isOneOf(int token, std::initializer_list<std::string_view> spellings) const;
    bool isName(int token) const;
    /// The first token with one of these spellings, or the range's end.
    int find(Range range, std::initializer_list<std::string_view> spellings) const;
    bool mentions(Range range, std::initializer_list<std::string_view> spellings) const;
    /// The token after this one, or after the bracket that it opens.
    int skip(int token) const;

    /// Byte offsets. A token before the file ends at 0, and one after it begins at the text's size.
    size_t beginOf(int token) const { return token < size() ? tokens_[token].offset : text_.size(); }
    size_t endOf(int token) const { return token < 0 ? 0 : tokens_[token].end(); }
    std::string written(Range range) const;
    Words spellings(Range range) const;

private:
    Clause clauseAt(int begin) const;
    bool opensBlock(int begin, int brace) const;
    bool startsDirective(int token) const { return startsLine_[token] && (*this)[token] == "#"; }

    std::string text_;
    std::vector<Lexeme> tokens_;
    std::vector<bool> startsLine_;
    std::vector<Clause> clauses_;
    std::vector<Range> declarations_;
};

} // namespace cudalint::test
