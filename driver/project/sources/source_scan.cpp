#include "driver/project/sources/source_scan.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {

namespace {

constexpr size_t nowhere = std::string_view::npos;

bool isWordCharacter(char character) { return llvm::isAlnum(character) || character == '_'; }

/// Tells code from comments and literals. Lexing is far slower than searching, so the scans search first and have
/// the source lexed only as far as their last hit.
class CodeCursor {
public:
    explicit CodeCursor(std::string_view source) : source_(source) {}

    /// Offsets must not decrease from call to call.
    bool isCode(size_t offset) {
        while (position_ < offset) {
            const char character = source_[position_];
            if (character == '/')
                position_ = endOfComment();
            else if (character == '"')
                position_ = opensRawString() ? endOfRawString() : endOfLiteral('"');
            else if (character == '\'' && !separatesDigits())
                position_ = endOfLiteral('\'');
            else
                ++position_;
        }
        return position_ == offset;
    }

private:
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

/// Whether `part` occurs in code at an offset that `accepts` takes.
bool holdsInCode(std::string_view source, std::string_view part, llvm::function_ref<bool(size_t)> accepts) {
    CodeCursor cursor(source);
    for (size_t hit = source.find(part); hit != nowhere; hit = source.find(part, hit + 1))
        if (accepts(hit) && cursor.isCode(hit)) return true;
    return false;
}

std::string_view wordAround(std::string_view source, size_t offset) {
    size_t start = offset;
    while (start > 0 && isWordCharacter(source[start - 1])) --start;
    return llvm::StringRef(source).substr(start).take_while(isWordCharacter);
}

} // namespace

std::vector<std::string> scanIncludes(std::string_view source) {
    std::vector<std::string> includes;
    CodeCursor cursor(source);
    for (size_t hash = source.find('#'); hash != nowhere; hash = source.find('#', hash + 1)) {
        llvm::StringRef rest = llvm::StringRef(source).substr(hash + 1).ltrim(" \t");
        if (!rest.consume_front("include")) continue;
        rest = rest.ltrim(" \t");
        if (!rest.starts_with("\"") && !rest.starts_with("<")) continue;
        const char closer = rest[0] == '<' ? '>' : '"';
        const llvm::StringRef name = rest.drop_front().take_until([&](char c) { return c == closer || c == '\n'; });
        if (!name.empty() && cursor.isCode(hash)) includes.push_back(name.str());
    }
    return includes;
}

std::vector<std::string> scanWrappersOfCalls(std::string_view source) {
    std::vector<std::string> wrappers;
    CodeCursor cursor(source);
    for (size_t hit = source.find("cuda"); hit != nowhere; hit = source.find("cuda", hit + 1)) {
        const llvm::StringRef called = wordAround(source, hit);
        llvm::StringRef before = llvm::StringRef(source).take_front(hit).rtrim();
        if (called.size() < 5 || !llvm::isUpper(called[4]) || !before.consume_back("(")) continue;
        const std::string_view wrapper = wordAround(before.rtrim(), before.rtrim().size());
        // These return text, and what follows a keyword is tested in place.
        if (called.starts_with("cudaGetError") || llvm::is_contained({"", "if", "while", "switch", "return"}, wrapper))
            continue;
        if (llvm::StringRef(source).substr(hit + called.size()).ltrim().starts_with("(") && cursor.isCode(hit))
            wrappers.emplace_back(wrapper);
    }
    return wrappers;
}

bool scanForMain(std::string_view source) {
    return holdsInCode(source, "main", [&](size_t hit) {
        const llvm::StringRef before = llvm::StringRef(source).take_front(hit).rtrim();
        return wordAround(source, hit) == "main" && wordAround(before, before.size()) == "int" &&
               llvm::StringRef(source).substr(hit + 4).ltrim().starts_with("(");
    });
}

bool scanForDeviceCode(std::string_view source) {
    // A search stops at each occurrence of its first character, so each starts with the rarest.
    auto isKernel = [&](size_t hit) { return wordAround(source, hit) == "__global__"; };
    auto isIndex = [&](size_t hit) { return llvm::is_contained({"threadIdx", "blockIdx"}, wordAround(source, hit)); };
    // `<< <` is how Visual Studio formats a launch.
    auto isLaunch = [&](size_t hit) { return llvm::StringRef(source).substr(hit + 2).ltrim(' ').starts_with("<"); };
    return holdsInCode(source, "Idx", isIndex) || holdsInCode(source, "<<", isLaunch) ||
           holdsInCode(source, "bal__", isKernel);
}

} // namespace cudalint
