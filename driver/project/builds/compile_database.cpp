#include "driver/project/builds/compile_database.h"

#include "driver/project/files/file_contents.h"
#include "driver/project/files/file_kind.h"
#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"

#include <llvm/Support/FileSystem.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace cudalint {

namespace {

namespace fs = llvm::sys::fs;
using llvm::StringRef;
using nlohmann::json;

json parseDatabase(const std::string &path) {
    try {
        return json::parse(requiredContents(path, "compilation database"));
    } catch (const json::exception &error) {
        // What it last read may be long and binary.
        const StringRef cause = StringRef(error.what()).split("] ").second.split("; last read").first;
        throw InputError(path + ": the compilation database is not valid JSON: " + cause.str());
    }
}

bool showsWindows(const CompileDatabase::Entry &entry) {
    const StringRef start = entry.arguments.empty() ? StringRef(entry.command) : StringRef(entry.arguments[0]);
    const StringRef program = start.starts_with("\"") ? start.drop_front().split('"').first : start.split(' ').first;
    return hasDriveLetter(entry.context.directory) || hasDriveLetter(entry.file) || hasDriveLetter(program) ||
           program.ends_with_insensitive(".exe");
}

CompileDatabase::Entry readEntry(json &object, const std::string &path, size_t number) {
    auto broken = [&](const std::string &cause) {
        return InputError(path + ": entry " + std::to_string(number) + " of the compilation database " + cause);
    };
    if (!object.is_object()) throw broken("is not an object");
    auto text = [&](const std::string &key) {
        const auto value = object.find(key);
        if (value == object.end() || !value->is_string()) throw broken("has no \"" + key + "\" string");
        return std::move(value->get_ref<std::string &>());
    };
    CompileDatabase::Entry entry{.file = text("file"), .context = {.directory = text("directory")}};
    if (const auto arguments = object.find("arguments"); arguments != object.end()) {
        if (!arguments->is_array() || !llvm::all_of(*arguments, [](const json &word) { return word.is_string(); }))
            throw broken("has \"arguments\" that are not a list of strings");
        arguments->get_to(entry.arguments);
    } else {
        entry.command = text("command");
    }
    entry.context.windows = showsWindows(entry);
    std::string &directory = entry.context.directory;
    if (entry.context.windows) directory = withForwardSlashes(directory);
    if (!hasDriveLetter(directory) && !directory.starts_with('/')) directory = absoluteFrom(parentOf(path), directory);
    return entry;
}

} // namespace

CompileDatabase::CompileDatabase(std::string path) : path_(std::move(path)) {
    json list = parseDatabase(path_);
    if (!list.is_array()) throw InputError(path_ + ": the compilation database is not a list of commands");
    entries_.reserve(list.size());
    for (json &object : list) entries_.push_back(readEntry(object, path_, entries_.size() + 1));
    followMovedTree();

    for (Entry &entry : entries_) {
        const bool windows = entry.context.windows;
        const std::optional<std::string> file = paths_.locate(entry.context.directory, entry.file, windows);
        if (!file) continue;
        // Folders repeat, so resolving them apart from the file saves most system calls.
        entry.file = childOf(*paths_.resolve("/", parentOf(*file), windows), fileNameOf(*file));
        if (windows || fs::is_symlink_file(entry.file)) entry.file = *paths_.resolve("/", entry.file, windows);
        byFile_[entry.file].push_back(&entry);
    }
}

/// Where the build's folder is not on this machine, the longest end of a source's path that exists beside or above the
/// database shows where the tree has gone.
void CompileDatabase::followMovedTree() {
    if (entries_.empty() || fs::is_directory(entries_[0].context.directory)) return;
    constexpr size_t mostTries = 20;
    for (const Entry &entry : llvm::ArrayRef(entries_).take_front(mostTries)) {
        std::string file = entry.context.windows ? withForwardSlashes(entry.file) : entry.file;
        if (!file.starts_with('/') && !hasDriveLetter(file)) file = childOf(entry.context.directory, file);
        file = absoluteFrom("/", file).substr(hasDriveLetter(file) ? 1 : 0);
        if (fs::exists(file)) return;
        for (size_t slash = file.find('/', 1); slash != std::string::npos; slash = file.find('/', slash + 1))
            for (std::string_view folder = parentOf(path_); folder != "/"; folder = parentOf(folder))
                if (fs::exists(std::string(folder) + file.substr(slash)))
                    return paths_.relocate(file.substr(0, slash), std::string(folder));
    }
}

BuildCommand CompileDatabase::translate(const Entry &entry, bool readResponseFiles) {
    CommandContext context = entry.context;
    context.readResponseFiles = readResponseFiles;
    if (entry.command.empty()) return translateCommand(entry.arguments, entry.file, context, paths_);
    return translateCommand(splitCommandLine(entry.command, context.windows), entry.file, context, paths_);
}

BuiltAs CompileDatabase::builtAs(Entry &entry) {
    if (!entry.builtAs) entry.builtAs = translate(entry, false).builtAs;
    return *entry.builtAs;
}

CompileFlags CompileDatabase::flagsOf(const Entry &entry) { return translate(entry, true).flags; }

CompileDatabase::Entry *CompileDatabase::entryFor(std::string_view file) {
    const auto listed = byFile_.find(file);
    if (listed == byFile_.end()) return nullptr;
    for (Entry *entry : listed->second)
        if (builtAs(*entry) == BuiltAs::Cuda) return entry;
    return listed->second[0];
}

CompileDatabase::Entry *CompileDatabase::nearestCudaEntry(std::string_view folder) {
    const auto [place, isNew] = nearestByFolder_.try_emplace(folder, nullptr);
    if (!isNew) return place->second;
    Entry *nearest = nullptr;
    Distance shortest;
    // `.cu` files go first: once one is found, the commands of all that lie further away need not be read.
    for (const bool cudaByName : {true, false})
        for (Entry &entry : entries_) {
            if (!entry.file.starts_with('/') || (kindOfFile(entry.file) == FileKind::CudaSource) != cudaByName)
                continue;
            const Distance distance = distanceBetween(folder, parentOf(entry.file));
            if ((nearest && shortest <= distance) || builtAs(entry) != BuiltAs::Cuda) continue;
            nearest = &entry;
            shortest = distance;
        }
    return place->second = nearest;
}

} // namespace cudalint
