#include "driver/project/scripts/scripted_flags.h"

#include "driver/project/files/file_contents.h"
#include "driver/project/files/paths.h"
#include "driver/project/flags/architecture.h"
#include "driver/project/flags/command_line.h"
#include "driver/project/sources/header_finder.h"

#include <llvm/Support/FileSystem.h>

#include <map>

namespace cudalint {
namespace {

namespace fs = llvm::sys::fs;
using llvm::StringRef;

/// Every job gets a copy of them.
constexpr size_t mostGeneratedBytes = size_t{2} << 20;
/// Each is compared with all before it.
constexpr size_t mostArguments = 5000;
/// A larger one pays for precompiled headers of its own.
constexpr size_t mostSourcesOfSmallTarget = 3;

bool mayBeIncluded(const FolderEntry &entry) {
    return entry.kind == FileKind::Header || entry.kind == FileKind::CudaHeader || entry.kind == FileKind::CudaSource;
}

bool holdsNoHeader(const Folder &folder) {
    return llvm::none_of(folder.entries,
                         [](const FolderEntry &entry) { return entry.isFolder || mayBeIncluded(entry); });
}

TranslatedArguments translate(const ScriptedTarget &target, CommandPaths &paths) {
    return translateArguments(llvm::ArrayRef(target.arguments).take_front(mostArguments), OptionSyntax::Nvcc,
                              {.directory = target.directory, .readResponseFiles = false}, paths);
}

void tidyMacros(std::vector<std::string> &macros) {
    std::map<std::string, std::string> lastByName;
    for (const std::string &macro : macros) {
        const auto [place, isNew] = lastByName.try_emplace(macro.substr(2, macro.find_first_of("=(") - 2));
        if (macro.starts_with("-U") && place->second.starts_with("-D"))
            lastByName.erase(place);
        else
            place->second = macro;
    }
    // It comes with one type of build, and would hide the assertions that tell the analysis what holds.
    lastByName.erase("NDEBUG");
    macros.clear();
    llvm::append_range(macros, llvm::make_second_range(lastByName));
}

void tidyFolders(CompileFlags &flags, const std::string &root) {
    const auto isIdle = [&](const std::string &folder) {
        const auto isInIt = [&](const GeneratedHeader &header) { return isBelow(header.path, folder); };
        // The compiler's own folders must keep their place in the order.
        return folder == "/usr/include" || folder == "/usr/local/include" || folder == "/" ||
               (!fs::is_directory(folder) && llvm::none_of(flags.generatedHeaders, isInIt));
    };
    for (auto *folders : {&flags.includeDirs, &flags.quoteIncludeDirs, &flags.systemIncludeDirs})
        std::erase_if(*folders, isIdle);
    // An installed library's function bodies need not be parsed.
    const auto isInstalled = [&](const std::string &folder) {
        return !isBelow(folder, root) && (isBelow(folder, "/usr") || isBelow(folder, "/opt"));
    };
    llvm::copy_if(flags.includeDirs, std::back_inserter(flags.systemIncludeDirs), isInstalled);
    std::erase_if(flags.includeDirs, isInstalled);
}

/// One that is not there would end the parse.
void tidyForcedIncludes(CompileFlags &flags) {
    std::vector<std::string> kept;
    for (const std::string &name : flags.forcedIncludes) {
        const auto generated = llvm::find_if(flags.generatedHeaders, [&](const GeneratedHeader &header) {
            return header.path.ends_with(absoluteFrom("/", name));
        });
        if (name.starts_with('/') && fs::is_regular_file(name))
            kept.push_back(name);
        else if (generated != flags.generatedHeaders.end())
            kept.push_back(generated->path);
        else if (name.find_first_of("./_") == std::string::npos || fs::is_regular_file("/usr/include/" + name))
            kept.push_back(name);
    }
    flags.forcedIncludes = std::move(kept);
}

void dropOldArchitectures(CompileFlags &flags) {
    const std::optional<Architecture> newest = Architecture::parse(flags.arch);
    if (newest && (!newest->isKnown() || newest->removedIn() != 0)) flags.arch.clear();
    // Only the newest is parsed, and targets often differ in nothing but the others.
    flags.archList.clear();
}

/// A script may have been written for a toolkit whose C++ libraries did not yet demand C++17.
bool isTooOldFor(const IncludeGraph::Files &files, llvm::StringRef standard) {
    const auto demandsCxx17 = [](llvm::StringRef name) {
        return name.starts_with("thrust/") || name.starts_with("cub/") || name.starts_with("cuda/") ||
               name.starts_with("cooperative_groups");
    };
    return llvm::is_contained({"98", "03", "11", "14"}, standard.take_back(2)) &&
           llvm::any_of(files,
                        [&](const IncludeGraph::File *file) { return llvm::any_of(file->notFound, demandsCxx17); });
}

} // namespace

CompileFlags flagsOfTarget(const ScriptedTarget &target, const ScriptReading &reading, const std::string &root,
                           CommandPaths &paths) {
    CompileFlags flags = translate(target, paths).flags;
    size_t bytes = 0;
    for (const GeneratedHeader &header : reading.generatedHeaders)
        if (bytes + header.text.size() <= mostGeneratedBytes && !fs::exists(header.path)) {
            bytes += header.path.size() + header.text.size();
            flags.generatedHeaders.push_back(header);
        }
    tidyMacros(flags.macros);
    tidyFolders(flags, root);
    tidyForcedIncludes(flags);
    dropOldArchitectures(flags);
    return flags;
}

void fitFoldersTo(const std::string &file, const ScriptedTarget &target, const std::string &root, FolderTree &tree,
                  CompileFlags &flags) {
    const auto holdsFile = [&](const std::string &folder) { return isBelow(file, folder); };
    llvm::copy_if(flags.systemIncludeDirs, std::back_inserter(flags.includeDirs), holdsFile);
    std::erase_if(flags.systemIncludeDirs, holdsFile);

    const std::string_view home = parentOf(target.script);
    if (home == root || target.sources.size() > mostSourcesOfSmallTarget) return;
    const CompileFlags all = flags;
    std::erase_if(flags.includeDirs, [&](const std::string &path) {
        if (!isBelow(path, home)) return false;
        const auto isInIt = [&](const GeneratedHeader &header) { return isBelow(header.path, path); };
        const auto isFoundAnyway = [&](const FolderEntry &entry) {
            if (entry.isFolder) return holdsNoHeader(tree.folder(childOf(path, entry.name)));
            if (!mayBeIncluded(entry) || childOf(path, entry.name) == file) return true;
            const auto hasNamesake = [&](const std::string &other) {
                return other != path && tree.folder(other).find(entry.name);
            };
            return !hasNamesake("/usr/include") && llvm::none_of(all.includeDirs, hasNamesake) &&
                   llvm::none_of(all.systemIncludeDirs, hasNamesake) &&
                   findHeaderInTree(root, file, entry.name) == childOf(path, entry.name);
        };
        return llvm::none_of(all.generatedHeaders, isInIt) && llvm::all_of(tree.folder(path).entries, isFoundAnyway);
    });
}

void fitToSources(const IncludeGraph::Files &reached, const ScriptedTarget &target, CompileFlags &flags) {
    if (isTooOldFor(reached, flags.standard)) flags.standard.clear();
    const auto anyMentions = [&](StringRef name) {
        return llvm::any_of(reached, [&](const IncludeGraph::File *file) {
            return StringRef(contentsIfReadable(file->path)).contains(name);
        });
    };
    // Device code is read as relocatable either way, and files with other flags would share no prefix.
    if (flags.relocatableDeviceCode) flags.relocatableDeviceCode = anyMentions("__CUDACC_RDC__");
    if (target.name.empty() || !flags.forcedIncludes.empty()) return;
    const std::vector<std::string> all = flags.macros;
    std::erase_if(flags.macros, [&](StringRef macro) {
        const auto [name, value] = macro.drop_front(2).split('=');
        const auto isUsedBy = [&](StringRef text) { return text != macro && text.contains(name); };
        return value.trim('"') == target.name && llvm::none_of(all, isUsedBy) &&
               llvm::none_of(flags.generatedHeaders,
                             [&](const GeneratedHeader &header) { return isUsedBy(header.text); }) &&
               !anyMentions(name);
    });
}

bool compilesAllAsCuda(const ScriptedTarget &target) {
    CommandPaths paths;
    const auto mayNameLanguage = [](StringRef argument) { return argument.ltrim('-').starts_with("x"); };
    return llvm::any_of(target.arguments, mayNameLanguage) && translate(target, paths).language.starts_with("cu");
}

} // namespace cudalint
