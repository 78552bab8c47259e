#pragma once

#include "driver/project/flags/build_command.h"

namespace cudalint {

/// A `compile_commands.json`. Commands are translated only when asked for: a database may have thousands.
class CompileDatabase {
public:
    struct Entry {
        /// On this machine, with links resolved.
        std::string file;
        CommandContext context;
        /// One of the two is set.
        std::string command;
        std::vector<std::string> arguments;
        std::optional<BuiltAs> builtAs;
    };

    /// Throws InputError.
    explicit CompileDatabase(std::string path);

    const std::string &path() const { return path_; }
    const std::vector<Entry> &entries() const { return entries_; }
    const CommandPaths &paths() const { return paths_; }
    /// Of several entries for the file, the first that compiles it as CUDA.
    Entry *entryFor(std::string_view file);
    Entry *nearestCudaEntry(std::string_view folder);
    /// Reads no response file, so that a broken one matters only to the files that are linted.
    BuiltAs builtAs(Entry &entry);
    /// Throws InputError.
    CompileFlags flagsOf(const Entry &entry);

private:
    void followMovedTree();
    BuildCommand translate(const Entry &entry, bool readResponseFiles);

    std::string path_;
    CommandPaths paths_;
    std::vector<Entry> entries_;
    llvm::StringMap<std::vector<Entry *>> byFile_;
    llvm::StringMap<Entry *> nearestByFolder_;
};

} // namespace cudalint
