#include "driver/project/flags/command_line.h"
#include "driver/project/scripts/cmake/commands.h"
#include "driver/project/scripts/cmake/generator_expressions.h"

namespace cudalint::cmake {
namespace {

std::string asPaths(BuildState &state, Words words) {
    List paths = splitOutsideExpressions(words.joined());
    state.files.spend(paths.size() * state.directory->source.size());
    for (std::string &path : paths)
        if (!path.starts_with("$<")) path = state.sourcePath(path);
    return joinList(paths);
}

std::string asTheyAre(BuildState &, Words words) { return words.joined(); }

void addTo(BuildState &state, Table &properties, StringRef name, const std::string &items, bool inFront = false) {
    if (inFront) return state.store.put(properties, name, items + ";" + properties[name].str());
    state.store.append(properties, name, items);
}

Words withoutLeading(Words words, std::initializer_list<StringRef> keywords) {
    while (llvm::is_contained(keywords, words[0])) words = words.from(1);
    return words;
}

void addTarget(BuildState &state, Words words) {
    if (words[1] == "ALIAS") {
        state.targetsByName[words[0]] = state.target(words[2]);
        return;
    }
    const Words sources =
        withoutLeading(words.from(1), {"STATIC", "SHARED", "MODULE", "OBJECT", "INTERFACE", "UNKNOWN", "IMPORTED",
                                       "GLOBAL", "WIN32", "MACOSX_BUNDLE", "EXCLUDE_FROM_ALL"});
    addTo(state, *state.addTarget(words[0]).properties, "SOURCES", asPaths(state, sources));
}

/// FindCUDA takes its variables as they are at the call.
void addLegacyTarget(BuildState &state, Words words) {
    addTarget(state, words.before("OPTIONS"));
    if (state.targets.empty()) return;
    Target &target = state.targets.back();
    target.isLegacy = state.enablesCuda = true;
    const std::string type = state.get("CMAKE_BUILD_TYPE").upper();
    List flags = {"-DNVCC"};
    if (truthOf(state.get("CUDA_PROPAGATE_HOST_FLAGS")) == Truth::Yes)
        for (const std::string &flag : splitCommandLine(state.get("CMAKE_CXX_FLAGS"), false))
            if (flag.size() > 2 && (flag.starts_with("-D") || flag.starts_with("-I"))) flags.push_back(flag);
    llvm::append_range(flags, state.list("CUDA_NVCC_FLAGS"));
    llvm::append_range(flags, state.list("CUDA_NVCC_FLAGS_" + type));
    llvm::append_range(flags, words.after("OPTIONS").before("DEBUG").before("RELEASE"));
    if (truthOf(state.get("CUDA_SEPARABLE_COMPILATION")) == Truth::Yes) flags.emplace_back("-rdc=true");
    addTo(state, *target.properties, "NVCC_FLAGS", joinList(flags));
    addTo(state, *target.properties, "INCLUDE_DIRECTORIES", state.get("CUDA_NVCC_INCLUDE_DIRS_USER").str(), true);
}

/// The first argument is a variable that gets the object files.
void compileWithLegacy(BuildState &state, Words words) {
    addLegacyTarget(state, words);
    state.set(words[0], words[0].str() + ".o");
}

void wrapSources(BuildState &state, Words words) {
    compileWithLegacy(state, words.from(2));
    state.targetsByName.erase(words[2]);
}

void addLegacyIncludeFolders(BuildState &state, Words words) {
    addTo(state, *state.scope, "CUDA_NVCC_INCLUDE_DIRS_USER", asPaths(state, words));
}

/// For the commands with `PRIVATE`, `PUBLIC` and `INTERFACE`.
void addRequirements(BuildState &state, Words words, const std::string &property,
                     std::string (*convert)(BuildState &, Words)) {
    // Another project's module may have made it.
    const Target *known = state.target(words[0]);
    Table &properties = *(known ? *known : state.addTarget(words[0])).properties;
    const auto isScope = [](StringRef word) {
        return llvm::is_contained({"PRIVATE", "PUBLIC", "INTERFACE", "LINK_PRIVATE", "LINK_PUBLIC"}, word);
    };
    for (Words rest = withoutLeading(words.from(1), {"SYSTEM", "BEFORE", "AFTER"}); !rest.empty();) {
        const StringRef scope = isScope(rest[0]) ? rest[0] : "";
        if (!scope.empty()) rest = rest.from(1);
        const List own(rest.begin(), llvm::find_if(rest, isScope));
        rest = rest.from(own.size());
        const std::string items = convert(state, own);
        const bool inFront = words[1] == "BEFORE" || words[2] == "BEFORE";
        if (scope != "INTERFACE") addTo(state, properties, property, items, inFront);
        if (!scope.ends_with("PRIVATE")) addTo(state, properties, "INTERFACE_" + property, items, inFront);
        if (words[1] == "SYSTEM") addTo(state, state.globalProperties, "SYSTEM_INCLUDE_DIRECTORIES", items);
    }
}

void includeDirectories(BuildState &state, Words words) {
    const std::string folders = asPaths(state, withoutLeading(words, {"SYSTEM", "BEFORE", "AFTER"}));
    const bool inFront = words.has("BEFORE");
    if (words.has("SYSTEM")) addTo(state, state.globalProperties, "SYSTEM_INCLUDE_DIRECTORIES", folders);
    addTo(state, *state.directory->properties, "INCLUDE_DIRECTORIES", folders, inFront);
    state.files.spend(state.targets.size());
    for (const Target &target : state.targets)
        if (target.directory == state.directory)
            addTo(state, *target.properties, "INCLUDE_DIRECTORIES", folders, inFront);
}

/// It takes any flag, and several in one argument.
void addDefinitions(BuildState &state, Words words) {
    Table &properties = *state.directory->properties;
    for (const StringRef word : words)
        for (const std::string &flag : word.contains(" -") ? splitCommandLine(word, false) : List{word.trim().str()}) {
            const bool defines = flag.size() > 2 && (flag.starts_with("-D") || flag.starts_with("/D"));
            addTo(state, properties, defines ? "COMPILE_DEFINITIONS" : "COMPILE_OPTIONS",
                  defines ? flag.substr(2) : flag);
        }
}

void removeDefinitions(BuildState &state, Words words) {
    Table &properties = *state.directory->properties;
    List definitions = splitList(properties["COMPILE_DEFINITIONS"]);
    state.files.spend(definitions.size() * words.size());
    std::erase_if(definitions, [&](const std::string &definition) { return words.has("-D" + definition); });
    state.store.put(properties, "COMPILE_DEFINITIONS", joinList(definitions));
}

void addToDirectory(BuildState &state, Words words, StringRef property) {
    addTo(state, *state.directory->properties, property, words.joined());
}

} // namespace

void addTargetCommands(Actions &actions) {
    actions.insert({
        {"add_library", addTarget},
        {"add_executable", addTarget},
        {"cuda_add_library", addLegacyTarget},
        {"cuda_add_executable", addLegacyTarget},
        {"cuda_compile", compileWithLegacy},
        {"cuda_compile_ptx", compileWithLegacy},
        {"cuda_compile_cubin", compileWithLegacy},
        {"cuda_compile_fatbin", compileWithLegacy},
        {"cuda_wrap_srcs", wrapSources},
        {"cuda_include_directories", addLegacyIncludeFolders},
        {"include_directories", includeDirectories},
        {"add_definitions", addDefinitions},
        {"remove_definitions", removeDefinitions},
        {"add_compile_definitions", [](BuildState &s, Words w) { addToDirectory(s, w, "COMPILE_DEFINITIONS"); }},
        {"add_compile_options", [](BuildState &s, Words w) { addToDirectory(s, w, "COMPILE_OPTIONS"); }},
        {"link_libraries", [](BuildState &s, Words w) { addToDirectory(s, w, "LINK_LIBRARIES"); }},
        {"target_sources", [](BuildState &s, Words w) { addRequirements(s, w, "SOURCES", asPaths); }},
        {"target_include_directories",
         [](BuildState &s, Words w) { addRequirements(s, w, "INCLUDE_DIRECTORIES", asPaths); }},
        {"target_compile_definitions",
         [](BuildState &s, Words w) { addRequirements(s, w, "COMPILE_DEFINITIONS", asTheyAre); }},
        {"target_compile_options", [](BuildState &s, Words w) { addRequirements(s, w, "COMPILE_OPTIONS", asTheyAre); }},
        {"target_compile_features",
         [](BuildState &s, Words w) { addRequirements(s, w, "COMPILE_FEATURES", asTheyAre); }},
        {"target_link_libraries", [](BuildState &s, Words w) { addRequirements(s, w, "LINK_LIBRARIES", asTheyAre); }},
    });
}

} // namespace cudalint::cmake
