#pragma once

#include <array>
#include <llvm/ADT/StringExtras.h>

namespace cudalint {

inline bool isWordCharacter(char character) {
    static constexpr auto table = [] {
        std::array<bool, 256> isWord{};
        for (const char member : std::string_view("_0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"))
            isWord[static_cast<unsigned char>(member)] = true;
        return isWord;
    }();
    return table[static_cast<unsigned char>(character)];
}

/// Tells code from comments and literals. Lexing is far slower than searching, so the scans search first and have
/// the source lexed only as far as their last hit.
class CodeCursor {
public:
    explicit CodeCursor(std::string_view source) : source_(source) {}

    /// Offsets must not decrease from call to call.
    bool isCode(size_t offset) {
        while (position_ < offset) position_ = endOfPiece(position_);
        return position_ == offset;
    }

    /// The end of the comment or the literal that starts at this offset of code, or else of the character there.
    size_t endOfPiece(size_t offset) {
        position_ = offset;
        const char character = source_[offset];
        if (character == '/') return endOfComment();
        if (character == '"') return opensRawString() ? endOfRawString() : endOfLiteral('"');
        return character == '\'' && !separatesDigits() ? endOfLiteral('\'') : offset + 1;
    }

private:
    static constexpr size_t nowhere = std::string_view::npos;

    size_t after(std::string_view closer, size_t from) const {
        const size_t found = source_.find(closer, from);
        return found == nowhere ? source_.size() : found + closer.size();
    }

    size_t endOfComment() const {
        const std::string_view rest = source_.substr(position_);
        if (rest.starts_with("/*")) return after("*/", position_ + 2);
        if (!rest.starts_with("//")) return position_ + 1;
        for (size_t end = position_;;) {
            end = after("\n", end);
            const std::string_view comment = source_.substr(0, end);
            if (end == source_.size() || !(comment.ends_with("\\\n") || comment.ends_with("\\\r\n"))) return end;
        }
    }

    /// An unclosed literal ends with its line, as the apostrophe in `#error don't` must.
    size_t endOfLiteral(char quote) const {
        size_t end = position_ + 1;
        while (end < source_.size() && source_[end] != quote && source_[end] != '\n') {
            if (source_[end] == '\\') end += source_.substr(end + 1).starts_with("\r\n") ? 2 : 1;
            ++end;
        }
        return end + 1;
    }

    size_t endOfRawString() const {
        const size_t open = source_.find('(', position_);
        if (open == nowhere) return source_.size();
        return after(")" + std::string(source_.substr(position_ + 1, open - position_ - 1)) + "\"", open);
    }

    std::string_view wordBefore() const {
        size_t start = position_;
        while (start > 0 && isWordCharacter(source_[start - 1])) --start;
        return source_.substr(start, position_ - start);
    }

    bool opensRawString() const {
        const std::string_view prefix = wordBefore();
        return prefix == "R" || prefix == "LR" || prefix == "uR" || prefix == "UR" || prefix == "u8R";
    }

    bool separatesDigits() const {
        const std::string_view word = wordBefore();
        return !word.empty() && llvm::all_of(word, [](char c) { return llvm::isHexDigit(c) || c == 'x' || c == 'X'; });
    }

    std::string_view source_;
    size_t position_ = 0;
};

} // namespace cudalint
