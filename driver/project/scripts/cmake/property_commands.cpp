#include "driver/project/scripts/cmake/commands.h"

namespace cudalint::cmake {
namespace {

/// The properties of what `names` stand for, where `kind` is a word such as `TARGET`.
std::vector<Table *> ownersOf(BuildState &state, StringRef kind, Words names) {
    if (kind == "GLOBAL") return {&state.globalProperties};
    std::vector<Table *> owners;
    if (kind == "DIRECTORY") {
        const std::string folder = state.sourcePath(names[0]);
        state.files.spend(state.directories.size());
        for (const Directory &directory : state.directories)
            if (directory.source == folder) owners.push_back(directory.properties);
    } else if (kind == "SOURCE") {
        for (const std::string &name : splitList(names.before("DIRECTORY").before("TARGET_DIRECTORY").joined()))
            owners.push_back(&state.propertiesOfSource(name));
    } else if (kind == "TARGET") {
        for (const std::string &name : names)
            if (const Target *target = state.target(name)) owners.push_back(target->properties);
    }
    return owners;
}

void setProperty(BuildState &state, Words words) {
    const Words head = words.before("PROPERTY");
    const StringRef name = words.after("PROPERTY")[0];
    const std::string value = words.after("PROPERTY").from(1).joined();
    for (Table *owner : ownersOf(state, words[0], head.from(1).before("APPEND").before("APPEND_STRING"))) {
        if (head.has("APPEND"))
            state.store.append(*owner, name, value);
        else
            state.store.put(*owner, name, head.has("APPEND_STRING") ? (*owner)[name].str() + value : value);
    }
}

void setProperties(BuildState &state, StringRef kind, Words words) {
    for (Table *owner : ownersOf(state, kind, words.before("PROPERTIES")))
        for (Words pairs = words.after("PROPERTIES"); !pairs.empty(); pairs = pairs.from(2))
            state.store.put(*owner, pairs[0], pairs[1].str());
}

/// `missing` is the result for a property that is not set.
void getFrom(BuildState &state, StringRef result, StringRef kind, Words owner, StringRef name, StringRef missing) {
    const std::vector<Table *> owners = ownersOf(state, kind, owner);
    const std::string *value = owners.empty() ? nullptr : owners[0]->find(name);
    // CMake sets many properties by itself.
    const bool isAbsent =
        !owners.empty() &&
        !llvm::is_contained(
            {"TYPE", "NAME", "LOCATION", "SOURCE_DIR", "BINARY_DIR", "ENABLED_LANGUAGES", "PARENT_DIRECTORY"}, name);
    state.set(result, value ? StringRef(*value) : isAbsent ? missing : unknown);
}

void getProperty(BuildState &state, Words words) {
    const Words asked = words.after("PROPERTY");
    if (asked.size() != 1) return state.set(words[0], unknown);
    getFrom(state, words[0], words[1], words.from(2).before("PROPERTY"), asked[0], "");
}

void getTargetProperty(BuildState &state, Words words) {
    getFrom(state, words[0], "TARGET", words.from(1).withoutLast(), words.last(), words[0].str() + "-NOTFOUND");
}

void getSourceProperty(BuildState &state, Words words) {
    getFrom(state, words[0], "SOURCE", words.from(1).withoutLast(), words.last(), "NOTFOUND");
}

void getDirectoryProperty(BuildState &state, Words words) {
    if (words.has("DEFINITION")) return state.set(words[0], unknown);
    getFrom(state, words[0], "DIRECTORY", words.after("DIRECTORY"), words.last(), "");
}

} // namespace

void addPropertyCommands(Actions &actions) {
    actions.insert({{"set_property", setProperty},
                    {"set_target_properties", [](BuildState &s, Words w) { setProperties(s, "TARGET", w); }},
                    {"set_source_files_properties", [](BuildState &s, Words w) { setProperties(s, "SOURCE", w); }},
                    {"set_directory_properties", [](BuildState &s, Words w) { setProperties(s, "DIRECTORY", w); }},
                    {"get_property", getProperty},
                    {"get_target_property", getTargetProperty},
                    {"get_source_file_property", getSourceProperty},
                    {"get_directory_property", getDirectoryProperty}});
}

} // namespace cudalint::cmake
