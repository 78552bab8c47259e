#include "corpus/source.h"

#include "system/files.h"
#include "system/split.h"

#include <cctype>

namespace fs = std::filesystem;

namespace gpu_verify {
namespace {

std::optional<std::string> markValue(std::string_view line, std::string_view mark) {
    if (!line.starts_with(mark)) return std::nullopt;
    line.remove_prefix(mark.size());
    return std::string(line.substr(std::min(line.find_first_not_of(blanks), line.size())));
}

bool isWordCharacter(char character) {
    return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_';
}

/// Just enough of a lexer to tell code from comments and literals.
std::string_view firstToken(std::string_view text) {
    if (text.starts_with("//")) return text.substr(0, text.find('\n'));
    if (text.starts_with("/*")) return text.substr(0, std::min(text.find("*/", 2), text.size()) + 2);
    std::size_t end = 1;
    if (text[0] == '"' || text[0] == '\'') {
        while (end < text.size() && text[end] != text[0] && text[end] != '\n') end += text[end] == '\\' ? 2 : 1;
        return text.substr(0, end + 1);
    }
    // An apostrophe inside a number separates digits.
    const bool isNumber = std::isdigit(static_cast<unsigned char>(text[0])) != 0;
    if (isWordCharacter(text[0]))
        while (end < text.size() && (isWordCharacter(text[end]) || (isNumber && text[end] == '\''))) ++end;
    return text.substr(0, end);
}

bool mentionsMain(std::string_view text) {
    std::string_view previous;
    while (!text.empty()) {
        const std::string_view token = firstToken(text);
        text.remove_prefix(token.size());
        if (previous == "main" && token == "(") return true;
        if (blanks.find(token[0]) == std::string_view::npos) previous = token;
    }
    return false;
}

bool isUnit(const fs::directory_entry &entry) {
    const fs::path extension = entry.path().extension();
    return entry.is_regular_file() && !entry.path().filename().string().starts_with('.') &&
           (extension == ".cu" || extension == ".cpp" || extension == ".c");
}

} // namespace

Source readSourceFile(const fs::path &file) {
    const std::string text = readFile(file);
    Source source;
    source.path = file;
    source.units = {file};
    source.hasMain = mentionsMain(text);
    source.needsPytorch = text.find("\n// needs: pytorch") != std::string::npos;
    const std::vector<std::string> lines = split(text, "\n");
    if (!lines.empty()) source.shows = markValue(lines.front(), "// shows:");
    for (const std::string &line : lines)
        for (const std::string &flag : split(markValue(line, "// nvcc:").value_or(""), blanks))
            source.nvccFlags.push_back(flag);
    return source;
}

std::optional<Source> readSourceFolder(const fs::path &folder) {
    const bool mainIsCuda = fs::is_regular_file(folder / "main.cu");
    if (mainIsCuda == fs::is_regular_file(folder / "main.cpp")) return std::nullopt;
    Source source = readSourceFile(folder / (mainIsCuda ? "main.cu" : "main.cpp"));
    source.path = folder;
    source.hasMain = true;
    source.units.clear();
    for (const fs::directory_entry &entry : fs::directory_iterator(folder))
        if (isUnit(entry)) source.units.push_back(entry.path());
    std::ranges::sort(source.units);
    return source;
}

} // namespace gpu_verify
