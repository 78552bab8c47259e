#include "driver/project/scripts/meson/configured_text.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {

namespace {

using language::Value;
using llvm::StringRef;

std::string spelled(const Value &value) {
    if (value.kind == Value::None) return "";
    if (value.kind == Value::Bool) return std::to_string(value.number);
    if (const std::string text = value.asText(); !holdsUnknown(text)) return unescapedPath(text);
    // A string stays a string.
    return value.text.starts_with('"') ? "\"__cudalint_unknown\"" : "__cudalint_unknown";
}

std::string definition(StringRef name, const Value &value) {
    if (value.kind == Value::None) return "/* #undef " + name.str() + " */";
    if (value.kind == Value::Bool) return (value.number ? "#define " : "#undef ") + name.str();
    return "#define " + name.str() + " " + spelled(value);
}

std::string substituted(StringRef line, const Value &data, bool takesBraces, Evaluation &evaluation) {
    std::string result;
    while (!line.empty()) {
        StringRef rest = line;
        const char closer = rest.consume_front("@") ? '@' : takesBraces && rest.consume_front("${") ? '}' : '\0';
        const StringRef name =
            closer ? rest.take_while([](char c) { return llvm::isAlnum(c) || c == '_' || c == '-'; }) : "";
        const bool isField = !name.empty() && rest.substr(name.size()).starts_with(closer);
        if (isField) evaluation.spend(data.keys().size() / 8);
        result += isField ? evaluation.made(spelled(data.at(name))) : line.take_front().str();
        line = isField ? rest.substr(name.size() + 1) : line.drop_front();
    }
    return result;
}

} // namespace

std::string configuredText(StringRef pattern, const Value &data, StringRef format, Evaluation &evaluation) {
    std::vector<std::string> lines;
    for (const StringRef line : llvm::split(pattern, '\n')) {
        evaluation.spend(2 + data.keys().size() / 8);
        const auto [directive, operands] = llvm::getToken(line);
        const auto [name, rest] = llvm::getToken(operands);
        const auto filled = [&](StringRef text) { return substituted(text, data, format == "cmake", evaluation); };
        if (directive != "#mesondefine" && !directive.starts_with("#cmakedefine")) {
            lines.push_back(filled(line));
            continue;
        }
        const Value value = data.at(name);
        evaluation.spend(value.text.size() / 16);
        if (directive == "#mesondefine" || !value.truth())
            lines.push_back(definition(name, value));
        else if (directive.ends_with("01"))
            lines.push_back(definition(name, Value::ofNumber(*value.truth())));
        else
            lines.push_back(definition(name, *value.truth() ? Value::ofText(filled(rest.trim())) : Value::none()));
    }
    return llvm::join(lines, "\n");
}

std::string configuredHeader(const Value &data) {
    std::string text = "#pragma once\n";
    for (const auto &[name, value] : llvm::zip(data.keys(), data.items()))
        if (!holdsUnknown(name)) text += definition(name, value) + "\n";
    return text;
}

} // namespace cudalint
