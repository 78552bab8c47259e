#include "record/json.h"

#include "record/utf8.h"
#include "system/split.h"

#include <charconv>
#include <stdexcept>

namespace gpu_verify {
namespace {

// A backslash before a letter stands for the character at the same position.
constexpr std::string_view escapeLetters = "\"\\bfnrt";
constexpr std::string_view escapedCharacters = "\"\\\b\f\n\r\t";

class Parser {
public:
    explicit Parser(std::string_view text) : text_(text) {}

    Json document() {
        Json root = value(0);
        skipBlanks();
        if (position_ != text_.size()) fail();
        return root;
    }

private:
    static constexpr int maxDepth = 32;

    Json value(int depth) {
        if (depth > maxDepth) fail();
        if (accept('{')) return container(Json::Kind::Object, '}', depth);
        if (accept('[')) return container(Json::Kind::Array, ']', depth);
        Json scalar;
        scalar.text = accept('"') ? restOfString() : bareWord();
        return scalar;
    }

    Json container(Json::Kind kind, char closer, int depth) {
        Json parent;
        parent.kind = kind;
        if (accept(closer)) return parent;
        do {
            std::string key;
            if (kind == Json::Kind::Object) {
                expect('"');
                key = restOfString();
                expect(':');
            }
            parent.children.emplace_back(value(depth + 1)).key = key;
        } while (accept(','));
        expect(closer);
        return parent;
    }

    std::string bareWord() {
        const std::string_view rest = text_.substr(position_);
        std::string word(rest.substr(0, rest.find_first_of(",]} \t\r\n")));
        const bool isNumber = !word.empty() && word.find_first_not_of("0123456789+-.eE") == std::string::npos;
        if (!isNumber && word != "true" && word != "false" && word != "null") fail();
        position_ += word.size();
        return word;
    }

    std::string restOfString() {
        std::string content;
        for (char character = next(); character != '"'; character = next())
            content += character == '\\' ? restOfEscape() : std::string(1, character);
        return content;
    }

    std::string restOfEscape() {
        const char letter = next();
        if (letter == '/') return "/";
        if (const std::size_t index = escapeLetters.find(letter); index != std::string_view::npos)
            return {escapedCharacters[index]};
        if (letter != 'u') fail();
        const char32_t unit = codeUnit();
        if (unit < 0xd800 || unit >= 0xdc00 || !text_.substr(position_).starts_with("\\u")) return toUtf8(unit);
        position_ += 2;
        return toUtf8(0x10000 + ((unit & 0x3ffU) << 10) + (codeUnit() & 0x3ffU));
    }

    char32_t codeUnit() {
        const std::string digits{next(), next(), next(), next()};
        const char *end = digits.data() + digits.size();
        unsigned unit = 0;
        if (std::from_chars(digits.data(), end, unit, 16).ptr != end) fail();
        return unit;
    }

    char next() {
        if (position_ == text_.size()) fail();
        return text_[position_++];
    }

    void skipBlanks() { position_ = std::min(text_.find_first_not_of(blanks, position_), text_.size()); }

    bool accept(char wanted) {
        skipBlanks();
        if (!text_.substr(position_).starts_with(wanted)) return false;
        ++position_;
        return true;
    }

    void expect(char wanted) {
        if (!accept(wanted)) fail();
    }

    [[noreturn]] void fail() const {
        const auto line = 1 + std::ranges::count(text_.substr(0, position_), '\n');
        throw std::runtime_error("malformed JSON on line " + std::to_string(line));
    }

    std::string_view text_;
    std::size_t position_ = 0;
};

} // namespace

const Json &Json::member(std::string_view name) const {
    static const Json absent;
    const auto found = std::ranges::find(children, name, &Json::key);
    return found == children.end() ? absent : *found;
}

Json parseJson(std::string_view text) { return Parser(text).document(); }

std::string quoteJson(std::string_view text) {
    std::string quoted = "\"";
    for (const char character : validUtf8(text)) {
        const auto byte = static_cast<unsigned char>(character);
        if (const std::size_t index = escapedCharacters.find(character); index != std::string_view::npos)
            quoted += {'\\', escapeLetters[index]};
        else if (byte < 0x20)
            quoted += {'\\', 'u', '0', '0', "01"[byte / 16], "0123456789abcdef"[byte % 16]};
        else
            quoted += character;
    }
    return quoted + '"';
}

} // namespace gpu_verify
