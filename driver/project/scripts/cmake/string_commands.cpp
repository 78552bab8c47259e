#include "driver/project/files/paths.h"
#include "driver/project/scripts/cmake/commands.h"
#include "driver/project/scripts/cmake/pattern.h"

namespace cudalint::cmake {
namespace {

void regex(BuildState &state, Words words) {
    Pattern pattern(words[1], state);
    if (words[0] == "REPLACE") return state.set(words[3], pattern.replaceAll(words.from(4).joined(""), words[2]));
    const std::string text = words.from(3).joined("");
    if (words[0] == "MATCHALL") return state.set(words[2], pattern.findAll(text));
    pattern.publish(pattern.search(text));
    state.set(words[2], state.get("CMAKE_MATCH_0"));
}

std::string replaced(BuildState &state, StringRef text, StringRef old, StringRef replacement) {
    if (!isKnown(old)) return unknown;
    if (old.empty()) return text.str();
    state.files.spend(text.size() * (old.size() / 64));
    llvm::SmallVector<StringRef> parts;
    text.split(parts, old);
    state.files.spend(parts.size() * replacement.size());
    return llvm::join(parts, replacement);
}

/// For the operations that put their result into the last argument.
std::string resultOf(BuildState &state, StringRef operation, Words words) {
    const StringRef text = words[0];
    if (operation == "TOUPPER") return text.upper();
    if (operation == "TOLOWER") return text.lower();
    if (operation == "STRIP") return text.trim().str();
    if (!llvm::all_of(words, isKnown)) return unknown;
    if (operation == "LENGTH") return std::to_string(text.size());
    if (operation == "COMPARE") {
        const bool negated = text == "NOTEQUAL";
        const Truth truth =
            compare(words[1], negated ? "STREQUAL" : "STR" + text.str(), words[2]).value_or(Truth::Unknown);
        return digitOf(negated ? !truth : truth);
    }
    if (operation == "MAKE_C_IDENTIFIER") {
        std::string name = (!text.empty() && llvm::isDigit(text[0]) ? "_" : "") + text.str();
        std::ranges::replace_if(name, [](char c) { return !llvm::isAlnum(c); }, '_');
        return name;
    }
    if (operation == "FIND") {
        state.files.spend(text.size() * (words[1].size() / 16));
        return std::to_string(static_cast<ptrdiff_t>(words.size() > 3 ? text.rfind(words[1]) : text.find(words[1])));
    }
    int first = 0;
    int length = 0;
    if (operation == "SUBSTRING" && !words[1].getAsInteger(10, first) && !words[2].getAsInteger(10, length))
        return text.substr(first, length).str();
    return unknown;
}

void string(BuildState &state, Words words) {
    const StringRef operation = words[0];
    const StringRef name = words[1];
    if (operation == "REGEX") return regex(state, words.from(1));
    if (operation == "APPEND") return state.set(name, state.get(name).str() + words.from(2).joined(""));
    if (operation == "PREPEND") return state.set(name, words.from(2).joined("") + state.get(name).str());
    if (operation == "CONCAT") return state.set(name, words.from(2).joined(""));
    if (operation == "JOIN") {
        state.files.spend(words.size() * words[1].size());
        return state.set(words[2], words.from(3).joined(words[1]));
    }
    if (operation == "REPLACE")
        return state.set(words[3], replaced(state, words.from(4).joined(""), words[1], words[2]));
    if (llvm::is_contained({"TIMESTAMP", "UUID", "JSON", "MD5"}, operation) || operation.starts_with("SHA"))
        return state.set(name, unknown);
    if (operation == "CONFIGURE") return state.set(words[2], unknown);
    state.set(operation == "FIND" ? words[3] : words.last(), resultOf(state, operation, words.from(1)));
}

std::string partOf(StringRef path, StringRef part) {
    const StringRef name = fileNameOf(path);
    if (part == "DIRECTORY" || part == "PATH" || part == "PARENT_PATH")
        return path.contains('/') ? std::string(parentOf(path)) : isKnown(path) ? "" : unknown;
    if (part == "NAME" || part == "FILENAME") return name.str();
    if (part == "NAME_WE" || part == "STEM") return name.split('.').first.str();
    if (part == "NAME_WLE") return name.rsplit('.').first.str();
    if (!isKnown(name)) return unknown;
    if (part == "EXT" || part == "EXTENSION") return name.substr(name.find('.')).str();
    return part == "LAST_EXT" ? name.substr(name.rfind('.')).str() : unknown;
}

void getFileNameComponent(BuildState &state, Words words) {
    if (words[2] != "ABSOLUTE" && words[2] != "REALPATH") return state.set(words[0], partOf(words[1], words[2]));
    const bool fromBase = words.has("BASE_DIR") && !words[1].starts_with("/");
    state.set(words[0], state.sourcePath(fromBase ? childOf(words.after("BASE_DIR")[0], words[1]) : words[1].str()));
}

void cmakePath(BuildState &state, Words words) {
    const StringRef output = words.has("OUTPUT_VARIABLE") ? words.last() : words[1];
    const std::string path = state.get(words[1]).str();
    if (words[0] == "GET") return state.set(words.last(), words.size() == 4 ? partOf(path, words[2]) : unknown);
    if (words[0] == "SET") return state.set(output, words.last());
    if (words[0] == "NORMAL_PATH") return state.set(output, path.starts_with('/') ? state.sourcePath(path) : path);
    if (words[0] == "APPEND")
        return state.set(output,
                         (path.empty() ? "" : path + "/") + words.from(2).before("OUTPUT_VARIABLE").joined("/"));
    state.set(words[0].starts_with("IS_") || words[0].starts_with("HAS_") ? words.last() : output, unknown);
}

} // namespace

void addStringCommands(Actions &actions) {
    actions.insert({{"string", string}, {"get_filename_component", getFileNameComponent}, {"cmake_path", cmakePath}});
}

} // namespace cudalint::cmake
