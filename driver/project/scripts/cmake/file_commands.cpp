#include "driver/project/files/paths.h"
#include "driver/project/scripts/cmake/commands.h"
#include "driver/project/scripts/cmake/pattern.h"
#include "driver/project/scripts/header_template.h"

#include <filesystem>

namespace cudalint::cmake {
namespace {

void write(BuildState &state, const std::string &path, StringRef source, std::string text) {
    state.files.spend(path.size() + source.size() + text.size() + sizeof(GeneratedHeader));
    state.writtenFiles[path] = {path, source.str(), std::move(text)};
}

Value read(BuildState &state, const std::string &path) {
    const auto written = state.writtenFiles.find(path);
    if (written == state.writtenFiles.end()) return state.files.read(path);
    state.files.spend(written->second.text.size());
    return written->second.text;
}

std::string configured(BuildState &state, StringRef text, Words options) {
    const auto lookUp = [&](StringRef name) {
        const std::string *value = state.find(name);
        if (!value) return TemplateValue{};
        return TemplateValue{*value, truthOf(*value) == Truth::Yes, isKnown(*value)};
    };
    return options.has("COPYONLY") ? text.str() : fillTemplate(text, lookUp, options.has("@ONLY"));
}

void configureFile(BuildState &state, Words words) {
    const std::string source = state.sourcePath(words[0]);
    std::string path = state.binaryPath(words[1]);
    if (path == state.directory->binary || words[1].ends_with("/") || state.files.isFolder(path))
        path = childOf(path, fileNameOf(source));
    if (!isHeaderName(path)) return;
    if (const Value text = read(state, source))
        write(state, path, source, configured(state, *text, words));
    else
        state.addProblem("the project has no " + source);
}

std::string relativePath(StringRef folder, StringRef path) {
    if (!isKnown(folder) || !isKnown(path)) return unknown;
    return std::filesystem::path(path.str()).lexically_relative(folder.str());
}

void glob(BuildState &state, Words words, bool recursive) {
    const StringRef base = words.after("RELATIVE")[0];
    List found;
    for (size_t index = 1; index < words.size(); ++index) {
        if (words[index] == "RELATIVE" || words[index] == "LIST_DIRECTORIES")
            ++index;
        else if (!isKnown(words[index]))
            found.emplace_back(unknown);
        else if (words[index] != "CONFIGURE_DEPENDS" && words[index] != "FOLLOW_SYMLINKS")
            for (const std::string &path : state.files.glob(state.sourcePath(words[index]), recursive))
                found.push_back(base.empty() ? path : relativePath(state.sourcePath(base), path));
    }
    state.set(words[0], joinList(found));
}

std::string linesOf(BuildState &state, StringRef text, Words options) {
    Pattern pattern(options.has("REGEX") ? options.after("REGEX")[0] : ".", state);
    size_t most = std::numeric_limits<size_t>::max();
    if (options.has("LIMIT_COUNT") && options.after("LIMIT_COUNT")[0].getAsInteger(10, most)) return unknown;
    List lines;
    for (const StringRef line : llvm::split(text, '\n')) {
        const Truth found = pattern.search(line);
        if (found == Truth::Unknown) return unknown;
        if (found == Truth::Yes && lines.size() < most) lines.push_back(line.str());
    }
    return joinList(lines);
}

void file(BuildState &state, Words words) {
    const StringRef operation = words[0];
    if (operation.starts_with("GLOB")) return glob(state, words.from(1), operation == "GLOB_RECURSE");
    const std::string path = state.sourcePath(words[1]);
    if (operation == "READ" || operation == "STRINGS") {
        const Value text = words.has("HEX") || words.has("OFFSET") ? std::nullopt : read(state, path);
        state.set(words[2], !text ? unknown : operation == "READ" ? *text : linesOf(state, *text, words.from(3)));
    } else if ((operation == "WRITE" || operation == "APPEND") && isHeaderName(path)) {
        // A line that may not be written is left out, as the macro of an unknown `#cmakedefine` is.
        if (operation == "APPEND" && state.store.isAttempting()) return;
        const Value before = operation == "APPEND" ? read(state, path) : std::nullopt;
        write(state, path, state.script, before.value_or("") + words.from(2).joined(""));
    } else if (operation == "CONFIGURE" || operation == "GENERATE") {
        const std::string output = state.binaryPath(words.after("OUTPUT")[0]);
        const StringRef text = words.after("CONTENT")[0];
        if (isHeaderName(output) && words.has("CONTENT") && !text.contains("$<"))
            write(state, output, state.script, operation == "CONFIGURE" ? configured(state, text, words) : text.str());
    } else if (operation == "RELATIVE_PATH") {
        state.set(words[1], relativePath(words[2], words[3]));
    } else if (operation == "REAL_PATH") {
        state.set(words[2], words.size() == 3 ? path : unknown);
    } else if (operation == "TO_CMAKE_PATH" || operation == "TO_NATIVE_PATH") {
        state.set(words[2], words[1]);
    } else if (llvm::is_contained({"SIZE", "TIMESTAMP", "MD5", "READ_SYMLINK"}, operation) ||
               operation.starts_with("SHA")) {
        state.set(words[2], unknown);
    }
}

void auxSourceDirectory(BuildState &state, Words words) {
    for (const std::string &path : state.files.glob(childOf(state.sourcePath(words[0]), "*"), false))
        if (kindOfFile(path) == FileKind::CudaSource || kindOfFile(path) == FileKind::HostSource)
            state.store.append(*state.scope, words[1], path);
}

/// Its macros only say which symbols a library shows, so they can all be empty.
void generateExportHeader(BuildState &state, Words words) {
    const auto option = [&](StringRef keyword, const std::string &usual) {
        return words.has(keyword) ? words.after(keyword)[0].str() : usual;
    };
    std::string base = option("BASE_NAME", words[0].str());
    const std::string path = state.binaryPath(option("EXPORT_FILE_NAME", StringRef(base).lower() + "_export.h"));
    std::ranges::replace_if(base, [](char c) { return !llvm::isAlnum(c); }, '_');
    std::string text = "#pragma once\n";
    for (const std::string kind : {"EXPORT", "NO_EXPORT", "DEPRECATED", "DEPRECATED_EXPORT"})
        text += "#define " + option("PREFIX_NAME", "") +
                option(kind + "_MACRO_NAME", StringRef(base).upper() + "_" + kind) + "\n";
    write(state, path, state.script, std::move(text));
}

} // namespace

void addFileCommands(Actions &actions) {
    actions.insert({{"file", file},
                    {"configure_file", configureFile},
                    {"aux_source_directory", auxSourceDirectory},
                    {"generate_export_header", generateExportHeader}});
}

} // namespace cudalint::cmake
