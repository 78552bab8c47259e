#include "analysis/syntax/tokens.h"
#include "checks/check.h"
#include "checks/unit.h"
#include "checks/wording.h"

#include <llvm/Support/ConvertUTF.h>

namespace cudalint {
namespace {

constexpr std::string_view explanation = R"(
Word processors, slides and web pages turn quotes into curly ones, hyphens into dashes and blanks into no-break spaces,
and East Asian input methods write full-width punctuation. They look right, and no compiler takes them.

```cuda
#include “cuda_runtime.h”
int last = n – 1;
```

The fix writes the ASCII character. Comments and the insides of literals are left alone.
)";

using llvm::StringRef;

/// What was meant, if this is a look-alike. An invisible character stands for nothing.
std::optional<std::string> asciiFor(llvm::UTF32 c) {
    if (c >= 0xFF01 && c <= 0xFF5E) return std::string(1, static_cast<char>(c - 0xFF01 + '!'));
    if ((c >= 0x201C && c <= 0x201F) || c == 0x2033) return "\"";
    if ((c >= 0x2018 && c <= 0x201B) || c == 0x2032) return "'";
    if ((c >= 0x2010 && c <= 0x2015) || c == 0x2212) return "-";
    if ((c >= 0x2000 && c <= 0x200A) || c == 0xA0 || c == 0x202F || c == 0x205F || c == 0x3000) return " ";
    if ((c >= 0x200B && c <= 0x200F) || c == 0xAD || c == 0x2060 || c == 0xFEFF) return "";
    switch (c) {
    case 0xD7:
    case 0x2217: return "*";
    case 0x37E: return ";";
    case 0x2026: return "...";
    case 0x2260: return "!=";
    case 0x2264: return "<=";
    case 0x2265: return ">=";
    default: return std::nullopt;
    }
}

class Scanner {
public:
    Scanner(const std::string &file, StringRef text) : file_(file), text_(text) {}

    /// An edit for each look-alike outside comments and literals.
    std::vector<Edit> run() {
        at_ = startOfLine(text_, 0);
        while (at_ < text_.size()) {
            const StringRef rest = text_.substr(at_);
            if (rest.starts_with("//") || isFreeTextDirective(rest)) {
                at_ = endOfContinuedLine(text_, at_);
            } else if (rest.starts_with("/*")) {
                skipPast(2, "*/");
            } else if (rest.starts_with("R\"")) {
                skipPast(2, ")" + rest.substr(2).split('(').first.str() + "\"");
            } else if (llvm::isAlnum(rest[0]) && rest.substr(1).starts_with("'") && isInNumber()) {
                at_ += 2;
            } else {
                const Character next = take();
                if (next.lookAlike) edits_.push_back(next.edit);
                if (next.edit.text == "\"" || next.edit.text == "'") skipLiteral(next);
            }
        }
        return std::move(edits_);
    }

private:
    struct Character {
        Edit edit;
        bool lookAlike;
    };

    Character take() {
        const auto *begin = text_.bytes_begin() + at_;
        const auto *end = begin;
        llvm::UTF32 c = 0;
        if (llvm::convertUTF8Sequence(&end, text_.bytes_end(), &c, llvm::strictConversion) != llvm::conversionOK)
            end = begin + 1;
        const std::optional<std::string> ascii = asciiFor(c);
        const auto size = static_cast<unsigned>(end - begin);
        const Edit edit{file_, static_cast<unsigned>(at_), size, ascii.value_or(text_.substr(at_, size).str())};
        at_ += size;
        return {edit, ascii.has_value()};
    }

    /// A straight quote ends at the next straight one, if the line has one. Otherwise a curly one ends it.
    void skipLiteral(const Character &opening) {
        std::optional<Character> curly;
        const size_t start = at_;
        while (at_ < text_.size() && text_[at_] != '\n' && text_[at_] != '\r') {
            const Character next = take();
            if (next.edit.text == "\\") at_ += text_.substr(at_).starts_with("\r\n") ? 2 : 1;
            if (next.edit.text != opening.edit.text) continue;
            if (!next.lookAlike) return;
            if (!curly) curly = next;
            if (opening.lookAlike) break;
        }
        if (curly) edits_.push_back(curly->edit);
        at_ = curly ? curly->edit.end() : start;
    }

    /// A digit separator is no quote.
    bool isInNumber() const {
        size_t start = at_;
        while (start > 0 && (llvm::isAlnum(text_[start - 1]) || text_[start - 1] == '\'')) --start;
        return llvm::isDigit(text_[start]);
    }

    static bool isFreeTextDirective(StringRef rest) {
        if (!rest.consume_front("#")) return false;
        rest = rest.ltrim(" \t");
        return rest.starts_with("error") || rest.starts_with("warning") || rest.starts_with("pragma");
    }

    void skipPast(size_t opening, StringRef closing) {
        at_ = std::min(text_.find(closing, at_ + opening), text_.size()) + closing.size();
    }

    const std::string &file_;
    StringRef text_;
    size_t at_ = 0;
    std::vector<Edit> edits_;
};

Findings run(const Unit &unit) {
    Findings findings;
    for (const std::string &file : unit.record().files) {
        const StringRef text = unit.fileText(file);
        if (llvm::isASCII(text)) continue;
        Span line;
        for (const Edit &edit : Scanner(file, text).run()) {
            const Span span{file, edit.offset, edit.end()};
            if (llvm::any_of(unit.record().skipped, [&](const Span &skipped) { return skipped.contains(span); }))
                continue;
            if (!line.contains(span)) {
                line = unit.linesOf(span);
                const std::string message =
                    StringRef(edit.text).trim().empty()
                        ? "an invisible character that is no ASCII blank is in the code"
                        : phrase("{0} is not the ASCII character {1}", unit.text(span), edit.text);
                findings.push_back({span, message, {}, {}, Fix{"write it in ASCII", true}});
            }
            findings.back().fix->edits.push_back(edit);
        }
    }
    return findings;
}

const RegisteredCheck check({.name = "typographic-character",
                             .category = "source",
                             .severity = Severity::Error,
                             .stage = Stage::Unblock,
                             .summary = "A curly quote, a dash or an invisible character in code",
                             .explanation = explanation,
                             .run = run});

} // namespace
} // namespace cudalint
