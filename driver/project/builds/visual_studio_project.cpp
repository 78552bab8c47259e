#include "driver/project/builds/visual_studio_project.h"

#include "driver/project/builds/msbuild_properties.h"
#include "driver/project/builds/wsl_paths.h"
#include "driver/project/files/paths.h"
#include "driver/project/flags/command_line.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

#include <array>

namespace cudalint {

namespace {

using llvm::StringRef;

StringRef setting(const MsBuildSettings &settings, std::string_view name) {
    const auto found = settings.find(name);
    return found == settings.end() ? "" : StringRef(found->second);
}

/// Adds an option for each member of a `;` list that is known in full.
void addEach(std::vector<std::string> &arguments, StringRef option, StringRef list) {
    for (const StringRef member : llvm::split(list, ';'))
        if (!member.trim().empty() && !member.contains("$("))
            arguments.insert(arguments.end(), {option.str(), withoutEscapes(member.trim())});
}

std::vector<std::string> additionalOptions(const MsBuildSettings &settings) {
    return splitCommandLine(withoutEscapes(setting(settings, "AdditionalOptions")), true);
}

std::vector<std::string> hostArguments(const MsBuildSettings &settings, bool withIncludes, bool withDefines) {
    std::vector<std::string> arguments;
    if (withIncludes) addEach(arguments, "-I", setting(settings, "AdditionalIncludeDirectories"));
    if (withDefines) addEach(arguments, "-D", setting(settings, "PreprocessorDefinitions"));
    if (withDefines) addEach(arguments, "-U", setting(settings, "UndefinePreprocessorDefinitions"));
    if (StringRef standard = setting(settings, "LanguageStandard"); standard.consume_front("stdcpp"))
        arguments.push_back("-std:c++" + standard.str());
    return arguments;
}

std::vector<std::string> cudaArguments(const MsBuildSettings &settings) {
    std::vector<std::string> arguments = additionalOptions(settings);
    addEach(arguments, "-I", setting(settings, "Include"));
    addEach(arguments, "-D", setting(settings, "Defines"));
    for (const StringRef pair : llvm::split(setting(settings, "CodeGeneration"), ';'))
        addEach(arguments, "-arch", pair.split(',').first);
    addEach(arguments, "-rdc", setting(settings, "GenerateRelocatableDeviceCode").lower());
    if (setting(settings, "GPUDebugInfo").equals_insensitive("true")) arguments.emplace_back("-G");
    addEach(arguments, "-Xcompiler", setting(settings, "AdditionalCompilerOptions"));
    return arguments;
}

/// Of the paths that stand alone or are joined to an option for headers. The value of a macro stays as it is.
std::vector<std::string> withMountedDrives(std::vector<std::string> arguments) {
    for (std::string &argument : arguments) {
        StringRef path = argument;
        for (const StringRef option : {"-I", "/I", "-FI", "/FI", "-external:I", "/external:I", "-isystem="})
            if (!hasDriveLetter(path)) path.consume_front(option);
        if (hasDriveLetter(path)) argument = argument.substr(0, argument.size() - path.size()) + fromWindowsPath(path);
    }
    return arguments;
}

/// These make a project ask for Windows' headers, and files are parsed with this machine's.
bool selectsWindows(StringRef macro) {
    const StringRef name = macro.drop_front(2).split('=').first.trim('_');
    return llvm::is_contained({"WIN32", "WIN64", "WINDOWS", "WINDLL", "WINVER", "USRDLL", "AFXDLL", "CONSOLE", "MBCS",
                               "UNICODE", "MSC_VER"},
                              name) ||
           name.starts_with("WIN32_");
}

/// Such a folder would hide this machine's own headers. Whatever else it holds is still found in the tree.
bool holdsWindowsPortOfPosix(const std::string &folder) {
    constexpr std::array headers = {"pthread.h", "unistd.h", "dirent.h", "stdint.h", "inttypes.h"};
    return llvm::any_of(headers, [&](const char *name) { return llvm::sys::fs::exists(childOf(folder, name)); });
}

} // namespace

VisualStudioProject::VisualStudioProject(std::string path, const std::string &solutionFolder)
    : path_(std::move(path)), project_(evaluateMsBuildProject(path_, solutionFolder)) {
    for (MsBuildItem &item : project_.items)
        if (item.type == "CudaCompile") item.file = findIgnoringCase(item.file).value_or(item.file);
}

CompileFlags VisualStudioProject::flagsOf(const MsBuildItem &item) {
    const CommandContext context{
        .directory = std::string(parentOf(path_)), .windows = true, .readResponseFiles = false};
    const bool isCuda = item.type == "CudaCompile";
    std::vector<std::string> host;
    if (isCuda) {
        host = hostArguments(item.configuration->hostSettings, setting(item.settings, "UseHostInclude") != "false",
                             setting(item.settings, "UseHostDefines") != "false");
    } else {
        host = hostArguments(item.settings, true, true);
        addEach(host, "-FI", setting(item.settings, "ForcedIncludeFiles"));
        if (setting(item.settings, "OpenMPSupport") == "true") host.emplace_back("-openmp");
        llvm::append_range(host, additionalOptions(item.settings));
    }
    addEach(host, "-I", item.configuration->includePath);

    CompileFlags flags = translateArguments(withMountedDrives(host), OptionSyntax::Msvc, context, paths_).flags;
    if (isCuda)
        overrideFlags(flags, translateArguments(withMountedDrives(cudaArguments(item.settings)), OptionSyntax::Nvcc,
                                                context, paths_));
    auto isMissing = [](const std::string &path) { return !llvm::sys::fs::exists(path); };
    for (auto *paths : {&flags.includeDirs, &flags.systemIncludeDirs, &flags.forcedIncludes})
        std::erase_if(*paths, isMissing);
    std::erase_if(flags.includeDirs, holdsWindowsPortOfPosix);
    std::erase_if(flags.macros, selectsWindows);
    if (item.configuration->toolkitVersion != 0) flags.toolkitVersion = item.configuration->toolkitVersion;
    flags.fromBuild = true;
    return flags;
}

} // namespace cudalint
