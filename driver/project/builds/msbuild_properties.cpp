#include "driver/project/builds/msbuild_properties.h"

#include "driver/project/builds/wsl_paths.h"
#include "driver/project/files/paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

#include <climits>
#include <vector>

namespace cudalint {

namespace {

using llvm::StringRef;
using Arguments = std::vector<std::string>;

constexpr int deepestCall = 8;

/// Splits at the commas outside quotes and brackets, and takes the quotes off.
std::vector<StringRef> splitArguments(StringRef text) {
    std::vector<StringRef> arguments;
    while (!(text = text.ltrim()).empty()) {
        const char quote = StringRef("'`\"").contains(text[0]) ? text[0] : '\0';
        if (quote) text = text.drop_front();
        size_t end = 0;
        while (end < text.size() && text[end] != (quote ? quote : ','))
            end += text.substr(end).starts_with("$(") ? std::min(endOfBrackets(text.substr(end)), text.size()) : 1;
        arguments.push_back(quote ? text.take_front(end) : text.take_front(end).rtrim());
        text = text.substr(end).split(',').second;
    }
    return arguments;
}

std::optional<std::string> callMethod(StringRef text, StringRef method, const Arguments &arguments) {
    const auto answer = [](bool holds) { return holds ? "True" : "False"; };
    if (method == "tolower" || method == "tolowerinvariant") return text.lower();
    if (method == "toupper" || method == "toupperinvariant") return text.upper();
    if (arguments.size() != 1) return std::nullopt;
    if (method == "contains") return answer(text.contains(arguments[0]));
    if (method == "startswith") return answer(text.starts_with(arguments[0]));
    if (method == "endswith") return answer(text.ends_with(arguments[0]));
    if (method == "equals") return answer(text == arguments[0]);
    return std::nullopt;
}

/// Those with which one `Directory.Build.props` finds the next, and names folders. `folder` is the current file's.
std::optional<std::string> callPathFunction(StringRef function, const Arguments &arguments, const std::string &folder) {
    if (arguments.empty()) return std::nullopt;
    const auto pathOf = [&](StringRef path) { return absoluteFrom(folder, fromWindowsPath(path)); };
    if (function == "[msbuild]::getpathoffileabove")
        return findFileAbove(pathOf(arguments.size() > 1 ? arguments[1] : "."), arguments[0]).value_or("");
    if (function == "[msbuild]::getdirectorynameoffileabove" && arguments.size() == 2) {
        const std::optional<std::string> file = findFileAbove(pathOf(arguments[0]), arguments[1]);
        return file ? std::string(parentOf(*file)) : "";
    }
    if (function == "[msbuild]::normalizedirectory") return childOf(pathOf(llvm::join(arguments, "/")), "");
    if (function == "[msbuild]::normalizepath" || function == "[system.io.path]::getfullpath")
        return pathOf(llvm::join(arguments, "/"));
    if (function == "[system.io.path]::combine") return llvm::join(arguments, "/");
    return std::nullopt;
}

} // namespace

std::string MsBuildProperties::expand(StringRef text, int depth) const {
    return substituteEach(text, "$(", [&](StringRef expression) {
        return evaluate(expression.trim(), depth).value_or("$(" + expression.str() + ")");
    });
}

std::string MsBuildProperties::expandFully(StringRef text, int depth) const {
    return withoutEscapes(substituteEach(expand(text, depth), "$(", [](StringRef) { return ""; }));
}

std::optional<std::string> MsBuildProperties::evaluate(StringRef expression, int depth) const {
    if (const auto value = values_.find(expression.lower()); value != values_.end()) return value->second;
    if (depth > deepestCall || !expression.ends_with(")")) return std::nullopt;

    const bool isStatic = expression.starts_with("[");
    const auto [property, methods] = expression.split('.');
    std::optional<std::string> value;
    if (!isStatic) value = expandFully(valueOf(property), deepestCall + 1);
    for (StringRef calls = isStatic ? expression : methods; !calls.empty(); calls.consume_front(".")) {
        const size_t end = endOfBrackets(calls);
        if (end == StringRef::npos) return std::nullopt;
        const auto [name, list] = calls.take_front(end - 1).split('(');
        Arguments arguments;
        for (const StringRef argument : splitArguments(list)) {
            // A path that starts in an unknown place leads to an unknown place.
            arguments.push_back(expand(argument, depth + 1));
            if (StringRef(arguments.back()).contains("$(")) return std::nullopt;
            arguments.back() = withoutEscapes(arguments.back());
        }
        value = value ? callMethod(*value, name.lower(), arguments)
                      : callPathFunction(name.lower(), arguments, withoutEscapes(valueOf("MSBuildThisFileDirectory")));
        if (!value) return std::nullopt;
        calls = calls.drop_front(end);
    }
    return value ? std::optional(withEscapes(*value)) : std::nullopt;
}

size_t endOfBrackets(StringRef text) {
    int depth = 0;
    for (size_t index = text.find('('); index < text.size(); ++index) {
        depth += (text[index] == '(') - (text[index] == ')');
        if (depth == 0) return index + 1;
    }
    return StringRef::npos;
}

std::string substituteEach(StringRef text, StringRef opener, llvm::function_ref<std::string(StringRef)> valueOf) {
    // A property that doubles itself line after line must not fill the memory.
    constexpr size_t longest = 1 << 16;
    std::string result;
    for (size_t start = text.find(opener); start != StringRef::npos && result.size() < longest;
         start = text.find(opener)) {
        const size_t length = endOfBrackets(text.drop_front(start));
        if (length == StringRef::npos) break;
        result += text.take_front(start);
        result += valueOf(text.substr(start, length).drop_front(opener.size()).drop_back());
        text = text.drop_front(start + length);
    }
    return result += text;
}

std::string withoutEscapes(StringRef text) {
    std::string plain;
    for (size_t index = 0; index < text.size(); ++index) {
        uint8_t code = 0;
        const bool isEscape = text[index] == '%' && index + 2 < text.size() &&
                              llvm::tryGetHexFromNibbles(text[index + 1], text[index + 2], code) && code != 0;
        plain += isEscape ? static_cast<char>(code) : text[index];
        if (isEscape) index += 2;
    }
    return plain;
}

std::string withEscapes(StringRef text) {
    std::string escaped;
    for (const char &character : text) {
        const StringRef one(&character, 1);
        escaped += StringRef("%$;").contains(character) ? "%" + llvm::toHex(one) : one.str();
    }
    return escaped;
}

std::optional<std::string> findFileAbove(std::string_view folder, std::string_view name) {
    if (folder.size() >= PATH_MAX) return std::nullopt;
    for (;; folder = parentOf(folder)) {
        std::optional<std::string> file = findIgnoringCase(childOf(folder, name));
        if (file && llvm::sys::fs::is_regular_file(*file)) return file;
        if (folder == "/" || llvm::sys::fs::exists(childOf(folder, ".git"))) return std::nullopt;
    }
}

} // namespace cudalint
