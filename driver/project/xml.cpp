#include "driver/project/xml.h"

#include "driver/project/input_error.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>
#include <llvm/Support/ConvertUTF.h>

#include <array>

namespace cudalint {

namespace {

using llvm::StringRef;

class XmlParser {
public:
    XmlParser(StringRef text, const std::string &path) : text_(text), rest_(text), path_(path) {}

    XmlElement document() {
        skipSpaceAndComments();
        if (!rest_.consume_front("<")) fail("expected UTF-8 text that starts with an element");
        XmlElement root = element(0);
        skipSpaceAndComments();
        if (!rest_.empty()) fail("text after the last element");
        return root;
    }

private:
    [[noreturn]] void fail(const std::string &cause) const {
        const size_t line = text_.drop_back(rest_.size()).count('\n') + 1;
        throw InputError(path_ + ":" + std::to_string(line) + ": the project file is not valid XML: " + cause);
    }

    StringRef takeThrough(StringRef closer) {
        const size_t end = rest_.find(closer);
        if (end == StringRef::npos) fail("expected " + closer.str() + " before the end of the file");
        const StringRef taken = rest_.take_front(end);
        rest_ = rest_.drop_front(end + closer.size());
        return taken;
    }

    bool skipComment() {
        const bool isComment = rest_.consume_front("<!--");
        if (!isComment && !rest_.consume_front("<?")) return false;
        takeThrough(isComment ? "-->" : "?>");
        return true;
    }

    void skipSpace() { rest_ = rest_.drop_while(llvm::isSpace); }

    void skipSpaceAndComments() {
        do skipSpace();
        while (skipComment());
    }

    StringRef name() {
        const StringRef taken = rest_.take_until(
            [](char c) { return llvm::isSpace(c) || c == '=' || c == '/' || c == '>' || c == '<' || c == '\0'; });
        if (taken.empty()) fail("expected a name");
        rest_ = rest_.drop_front(taken.size());
        skipSpace();
        return taken;
    }

    void appendDecoded(std::string &to, StringRef text) const {
        for (size_t ampersand = text.find('&'); ampersand != StringRef::npos; ampersand = text.find('&')) {
            to += text.take_front(ampersand);
            auto [entity, rest] = text.drop_front(ampersand + 1).split(';');
            auto code = llvm::StringSwitch<unsigned>(entity)
                            .Case("amp", '&')
                            .Case("lt", '<')
                            .Case("gt", '>')
                            .Case("quot", '"')
                            .Case("apos", '\'')
                            .Default(0);
            if (entity.consume_front("#")) {
                const unsigned radix = entity.consume_front("x") ? 16 : 10;
                if (entity.getAsInteger(radix, code)) code = 0;
            }
            std::array<char, UNI_MAX_UTF8_BYTES_PER_CODE_POINT> bytes{};
            char *end = bytes.data();
            if (code == 0 || !llvm::ConvertCodePointToUTF8(code, end)) fail("'&' starts no known entity");
            to.append(bytes.data(), end);
            text = rest;
        }
        to += text;
    }

    /// Starts after the `<`.
    XmlElement element(int depth) {
        constexpr int deepest = 100;
        if (depth > deepest) fail("elements are nested too deeply");
        XmlElement result{.name = name().str()};
        while (!rest_.consume_front(">")) {
            if (rest_.consume_front("/>")) return result;
            auto &[key, value] = result.attributes.emplace_back(name().str(), "");
            const bool hasEquals = rest_.consume_front("=");
            skipSpace();
            const StringRef quote = rest_.starts_with("'") ? "'" : "\"";
            if (!hasEquals || !rest_.consume_front(quote)) fail("the attribute " + key + " has no quoted value");
            appendDecoded(value, takeThrough(quote));
            skipSpace();
        }
        readContent(result, depth);
        return result;
    }

    void readContent(XmlElement &parent, int depth) {
        while (!rest_.consume_front("</")) {
            if (rest_.empty()) fail("<" + parent.name + "> is not closed");
            if (skipComment()) continue;
            if (rest_.consume_front("<![CDATA[")) {
                parent.text += takeThrough("]]>");
            } else if (rest_.consume_front("<")) {
                parent.children.push_back(element(depth + 1));
            } else {
                const StringRef text = rest_.take_front(rest_.find('<'));
                appendDecoded(parent.text, text);
                rest_ = rest_.drop_front(text.size());
            }
        }
        if (name() != parent.name || !rest_.consume_front(">")) fail("expected </" + parent.name + ">");
    }

    StringRef text_;
    StringRef rest_;
    const std::string &path_;
};

} // namespace

std::string_view XmlElement::attribute(std::string_view wanted) const {
    for (const auto &[key, value] : attributes)
        if (key == wanted) return value;
    return {};
}

XmlElement parseXml(std::string_view text, const std::string &path) { return XmlParser(text, path).document(); }

} // namespace cudalint
