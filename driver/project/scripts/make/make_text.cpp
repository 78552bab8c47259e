#include "driver/project/scripts/make/make_text.h"

#include "driver/project/scripts/evaluation/evaluation.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {

using llvm::StringRef;

size_t closingBracket(StringRef text, size_t open) {
    const char closer = text[open] == '(' ? ')' : '}';
    for (size_t at = open, depth = 0; at < text.size(); ++at) {
        if (text[at] == text[open]) ++depth;
        if (text[at] == closer && --depth == 0) return at;
    }
    return text.size();
}

size_t findOutsideReferences(StringRef text, StringRef characters, size_t from) {
    for (size_t at = from; at < text.size(); ++at) {
        if (characters.contains(text[at])) return at;
        if (text[at] != '$' || at + 1 == text.size()) continue;
        ++at;
        if (text[at] == '(' || text[at] == '{') at = closingBracket(text, at);
    }
    return StringRef::npos;
}

std::vector<StringRef> splitAtCommas(StringRef text, size_t most) {
    std::vector<StringRef> parts;
    size_t start = 0;
    for (size_t at = 0; at < text.size() && parts.size() + 1 < most; ++at) {
        if (text[at] == '(' || text[at] == '{')
            at = closingBracket(text, at);
        else if (text[at] == ',')
            parts.push_back(text.slice(std::exchange(start, at + 1), at));
    }
    parts.push_back(text.substr(start));
    return parts;
}

std::vector<std::string> wordsOf(StringRef text) {
    llvm::SmallVector<StringRef> words;
    llvm::SplitString(text, words);
    return {words.begin(), words.end()};
}

std::string withoutLeadingDot(StringRef name) {
    while (name.size() > 2 && name.consume_front("./")) name = name.ltrim('/');
    return name.str();
}

std::optional<StringRef> stemOf(StringRef pattern, StringRef word) {
    if (!pattern.contains('%')) return pattern == word ? std::optional(StringRef()) : std::nullopt;
    const auto [prefix, suffix] = pattern.split('%');
    return word.consume_front(prefix) && word.consume_back(suffix) ? std::optional(word) : std::nullopt;
}

std::string withStem(StringRef pattern, StringRef stem) {
    const auto [prefix, suffix] = pattern.split('%');
    return pattern.contains('%') ? (prefix + stem + suffix).str() : pattern.str();
}

std::string commonWords(StringRef first, StringRef second, const std::string &mark) {
    const auto split = [](StringRef text) {
        std::vector<StringRef> words;
        while (!(text = text.ltrim()).empty()) {
            words.push_back(text.substr(0, findOutsideReferences(text, " \t\n")));
            text = text.drop_front(words.back().size());
        }
        return words;
    };
    std::vector<StringRef> longer = split(first), shorter = split(second);
    if (longer.size() < shorter.size()) std::swap(longer, shorter);
    std::multiset<StringRef> unmatched(shorter.begin(), shorter.end());
    const auto markFor = [&](StringRef word) {
        return word.starts_with('$') || (word.starts_with('-') && !isIdleOption(word)) ? mark : unknownMark();
    };
    std::vector<std::string> words;
    words.reserve(longer.size());
    for (const StringRef word : longer) words.push_back(unmatched.extract(word) ? word.str() : markFor(word));
    for (const StringRef word : unmatched) words.push_back(markFor(word));
    return llvm::join(words, " ");
}

} // namespace cudalint
