#include "driver/project/scripts/cmake/build_state.h"

#include "driver/project/files/paths.h"

namespace cudalint::cmake {

namespace {

std::string pathFrom(const std::string &folder, StringRef path) {
    return path.starts_with(unknown) ? path.str() : absoluteFrom(folder, path);
}

} // namespace

BuildState::BuildState(ProjectFiles &files, const std::vector<ScriptChoice> &choices)
    : files(files), store(files), cache(store.newTable()), environment(store.newTable()),
      globalProperties(store.newTable()), scope(&store.newTable()) {
    for (const auto &[option, value] : choices) setInCache(option, value);
}

const std::string *BuildState::find(StringRef name) {
    static const std::string unknownValue = unknown;
    if (!isKnown(name)) return &unknownValue;
    const std::string *value = scope->find(name);
    if (!value && settingsRead) settingsRead->push_back(name.str());
    if (!value) value = cache.find(name);
    if (value) files.spend(value->size());
    for (size_t end = name.find('_'); !value && !unseenPackages.empty() && end != StringRef::npos;
         end = name.find('_', end + 1)) {
        files.spend(end);
        if (unseenPackages.contains(name.take_front(end).upper())) return &unknownValue;
    }
    return value;
}

StringRef BuildState::get(StringRef name) {
    const std::string *value = find(name);
    return value ? StringRef(*value) : "";
}

void BuildState::setInOuterScope(StringRef name, Value value) {
    if (!scope->outer()) return;
    // This scope keeps the value that it had.
    const std::string *own = scope->find(name);
    store.put(*scope, name, own ? Value(*own) : std::nullopt);
    store.put(*scope->outer(), name, std::move(value));
}

void BuildState::setInCache(StringRef name, StringRef value) {
    if (!cache.find(name)) store.put(cache, name, value.str());
}

List BuildState::list(StringRef name) {
    List items = splitList(get(name), /*keepEmpty=*/true);
    files.spend(items.size() * sizeof(std::string));
    return items;
}

std::string BuildState::sourcePath(StringRef path) const { return pathFrom(directory->source, path); }

std::string BuildState::binaryPath(StringRef path) const { return pathFrom(directory->binary, path); }

Truth BuildState::exists(StringRef path) {
    if (path.empty()) return Truth::No;
    const std::string absolute = sourcePath(path);
    if (absolute == toolkitFolder || absolute == get("CMAKE_CUDA_COMPILER")) return Truth::Yes;
    if (!files.holds(absolute)) return Truth::Unknown;
    return truthFrom(files.isFolder(absolute) || files.find(absolute) || writtenFiles.contains(absolute));
}

Target &BuildState::addTarget(StringRef name) {
    Target &target = targets.emplace_back(Target{name.str(), script.str(), directory, &store.newTable()});
    targetsByName[name] = &target;
    for (const char *property : {"INCLUDE_DIRECTORIES", "COMPILE_OPTIONS", "LINK_LIBRARIES"})
        store.append(*target.properties, property, (*directory->properties)[property]);
    addDefaults(*target.properties);
    return target;
}

void BuildState::addDefaults(Table &properties) {
    for (const std::string property :
         {"CUDA_STANDARD", "CXX_STANDARD", "CUDA_ARCHITECTURES", "CUDA_SEPARABLE_COMPILATION"})
        store.append(properties, property, get("CMAKE_" + property));
}

void BuildState::finishDirectory() {
    Table &properties = *directory->properties;
    addDefaults(properties);
    const std::string type = get("CMAKE_BUILD_TYPE").upper();
    store.append(properties, "CMAKE_BUILD_TYPE", type);
    for (const std::string name : {"CMAKE_CUDA_FLAGS", "CMAKE_CXX_FLAGS"})
        store.put(properties, name, (get(name) + " " + get((name + "_").append(type))).str());
    if (truthOf(get("CMAKE_INCLUDE_CURRENT_DIR")) == Truth::Yes)
        store.put(properties, "CURRENT_DIRECTORIES", directory->binary + ";" + directory->source);
}

Table &BuildState::propertiesOfSource(StringRef path) {
    Table *&properties = sourceProperties[sourcePath(path)];
    if (!properties) properties = &store.newTable();
    return *properties;
}

void BuildState::addProblem(const std::string &cause) {
    constexpr size_t mostProblems = 50;
    constexpr size_t longestCause = 300;
    std::string shown = cause.substr(0, longestCause);
    std::ranges::replace(shown, unknown[0], '?');
    if (problems.size() < mostProblems &&
        !llvm::is_contained(llvm::map_range(problems, std::mem_fn(&ScriptProblem::cause)), shown))
        problems.push_back({script.str(), line, std::move(shown)});
}

} // namespace cudalint::cmake
