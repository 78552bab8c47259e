#include "driver/project/scripts/header_template.h"

#include "driver/project/files/file_kind.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>

namespace cudalint {
namespace {

using llvm::StringRef;

constexpr char unknownMark = '\x01';

bool isWordCharacter(char character) { return llvm::isAlnum(character) || character == '_'; }

struct Directive {
    StringRef name;
    StringRef macro;
    StringRef rest;
};

Directive directiveIn(StringRef line) {
    line = line.trim();
    if (!line.consume_front("#")) return {};
    const StringRef name = line.ltrim().take_while(isWordCharacter);
    line = line.ltrim().drop_front(name.size()).ltrim();
    const StringRef macro = line.take_until([](char c) { return llvm::isSpace(c) || c == '('; });
    return {name, macro, line.drop_front(macro.size())};
}

std::string substituted(StringRef line, TemplateValues valueOf, bool onlyAtSigns) {
    std::string result;
    while (!line.empty()) {
        const size_t opener = line.starts_with("@") ? 1 : !onlyAtSigns && line.starts_with("${") ? 2 : 0;
        const StringRef name = line.drop_front(opener).take_while(
            [&](char c) { return opener > 0 && (isWordCharacter(c) || StringRef("-.+/").contains(c)); });
        if (name.empty() || !line.drop_front(opener + name.size()).starts_with(opener == 1 ? "@" : "}")) {
            result += std::exchange(line, line.drop_front())[0];
            continue;
        }
        const TemplateValue value = valueOf(name);
        result += value.isKnown ? value.text : std::string(1, unknownMark);
        line = line.drop_front(opener + name.size() + 1);
    }
    return result;
}

std::string filledLine(StringRef line, TemplateValues valueOf, bool onlyAtSigns) {
    std::string filled = substituted(line, valueOf, onlyAtSigns);
    const auto [name, macro, rest] = directiveIn(filled);
    const std::string definition = "#define " + macro.str();
    if (name != "cmakedefine" && name != "cmakedefine01" && name != "mesondefine") return filled;
    const TemplateValue value = valueOf(macro);
    if (name == "cmakedefine01") return definition + ' ' + (!value.isKnown ? unknownMark : value.isOn ? '1' : '0');
    if (!value.isKnown || !value.isOn) return "";
    return name == "cmakedefine" ? definition + rest.str() : definition + ' ' + value.text;
}

} // namespace

bool isHeaderName(std::string_view path) {
    return kindOfFile(path) == FileKind::Header || kindOfFile(path) == FileKind::CudaHeader;
}

std::string fillTemplate(StringRef text, TemplateValues valueOf, bool onlyAtSigns) {
    std::string result;
    for (const StringRef line : llvm::split(text, '\n')) (result += filledLine(line, valueOf, onlyAtSigns)) += '\n';
    result.pop_back();
    return withUnknownsNamed(result, unknownMark);
}

std::string withAutoconfBlanksMarked(StringRef text) {
    // One that clears the way for a definition is meant as it stands.
    llvm::StringSet<> defined;
    for (const StringRef line : llvm::split(text, '\n')) {
        const Directive directive = directiveIn(line);
        if (directive.name.starts_with("cmakedefine")) return text.str();
        if (directive.name == "define") defined.insert(directive.macro);
    }
    std::string result;
    for (const StringRef line : llvm::split(text, '\n')) {
        const auto [name, macro, rest] = directiveIn(line);
        const bool isBlank = name == "undef" && rest.empty() && !defined.contains(macro);
        // Autoconf always gives C++ a spelling of this keyword.
        const std::string filled = macro == "restrict" ? "#define restrict __restrict" : "#mesondefine " + macro.str();
        (result += isBlank ? filled : line.str()) += '\n';
    }
    return result;
}

std::string withUnknownsNamed(StringRef text, char mark) {
    const auto isInWord = [&](char c) { return isWordCharacter(c) || c == '.' || c == mark; };
    std::string result;
    while (!text.empty()) {
        const StringRef word = isInWord(text[0]) ? text.take_while(isInWord) : text.take_front();
        result += word.contains(mark) ? unknownIdentifier : word;
        text = text.drop_front(word.size());
    }
    return result;
}

} // namespace cudalint
