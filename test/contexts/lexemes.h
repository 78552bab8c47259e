#pragma once

#include "test/process.h"

namespace cudalint::test {

/// A piece of a source text. Every byte belongs to one.
struct Lexeme {
    enum class Kind { Token, Comment, Continuation, LineEnd, Space, ByteOrderMark };

    Kind kind = Kind::Token;
    size_t offset = 0;
    std::string text;

    size_t end() const { return offset + text.size(); }
};

/// CR and LF are a line end each, so that deleting what stood between them changes neither.
std::vector<Lexeme> lexemesOf(std::string_view text);

Words tokensOf(std::string_view text);

/// The items from `begin` up to `end`.
struct Range {
    int begin = 0;
    int end = 0;

    int size() const { return end - begin; }
};

/// Items of one list that stand in place of items of another.
struct Difference {
    Range before;
    Range after;
};

/// What a longest common subsequence leaves over.
std::vector<Difference> differencesOf(const Words &before, const Words &after);

} // namespace cudalint::test
