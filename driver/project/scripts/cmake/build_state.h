#pragma once

#include "driver/project/scripts/cmake/store.h"
#include "driver/project/scripts/script_reading.h"

#include <llvm/ADT/StringSet.h>

namespace cudalint::cmake {

/// Where the toolkit is taken to be.
inline constexpr llvm::StringLiteral toolkitFolder = "/usr/local/cuda";

/// A folder whose `CMakeLists.txt` was read.
struct Directory {
    std::string source;
    std::string binary;
    Table *properties;
};

struct Target {
    std::string name;
    std::string script;
    const Directory *directory;
    Table *properties;
    /// FindCUDA's commands made it, and they call nvcc in a way of their own.
    bool isLegacy = false;
};

/// All that the commands of one configuration act on.
class BuildState {
public:
    BuildState(ProjectFiles &files, const std::vector<ScriptChoice> &choices);

    /// A variable, or else an entry of the cache. Null if it is not defined.
    const std::string *find(StringRef name);
    /// Empty if it is not defined.
    StringRef get(StringRef name);
    void set(StringRef name, StringRef value) { store.put(*scope, name, value.str()); }
    void unset(StringRef name) { store.put(*scope, name, std::nullopt); }
    void setInOuterScope(StringRef name, Value value);
    /// Unless it has a value there already.
    void setInCache(StringRef name, StringRef value);
    List list(StringRef name);

    /// These make a path absolute. One that starts with something unknown stays as it is.
    std::string sourcePath(StringRef path) const;
    std::string binaryPath(StringRef path) const;
    Truth exists(StringRef path);

    /// Keeps the variables that count with the value which they have at the end of the folder's script.
    void finishDirectory();
    Target &addTarget(StringRef name);
    Target *target(StringRef name) const { return targetsByName.lookup(name); }
    Table &propertiesOfSource(StringRef path);
    /// Of the current command.
    void addProblem(const std::string &cause);

    ProjectFiles &files;
    Store store;
    Table &cache;
    Table &environment;
    Table &globalProperties;
    Table *scope;
    std::deque<Directory> directories;
    const Directory *directory = nullptr;
    std::deque<Target> targets;
    /// With their aliases.
    llvm::StringMap<Target *> targetsByName;
    llvm::StringMap<Table *> sourceProperties;
    /// By path. What is unknown in their text is still marked so.
    std::map<std::string, GeneratedHeader> writtenFiles;
    /// In upper case. What is not defined and starts with one of them and `_` is unknown.
    llvm::StringSet<> unseenPackages;
    bool enablesCuda = false;
    bool enablesHip = false;

    StringRef script;
    int line = 0;
    std::vector<ScriptProblem> problems;
    /// While this is not null, it gets the names that are looked up and that the user could give a value.
    List *settingsRead = nullptr;
    /// By name, what `option` says of each.
    llvm::StringMap<std::string> optionHelp;

private:
    void addDefaults(Table &properties);
};

} // namespace cudalint::cmake
