#include "driver/project/scripts/cmake/compiled_targets.h"

#include "driver/project/files/paths.h"
#include "driver/project/flags/command_line.h"
#include "driver/project/scripts/cmake/generator_expressions.h"
#include "driver/project/scripts/header_template.h"

#include <llvm/ADT/SetVector.h>

namespace cudalint::cmake {
namespace {

/// The arguments of one target for one language.
class CommandLine {
public:
    explicit CommandLine(const Compilation &compilation)
        : compilation_(compilation), state_(compilation.state), target_(compilation.target),
          directory_(*target_.directory->properties) {
        addLibraries(*target_.properties, "LINK_LIBRARIES");
        for (size_t next = 0; next < libraries_.size(); ++next)
            addLibraries(*libraries_[next]->properties, "INTERFACE_LINK_LIBRARIES");
    }

    List sources() const { return withRequirements("SOURCES"); }

    /// `source` has the properties of one file, and may be null.
    List arguments(const Table *source) {
        arguments_.clear();
        addDefinitions(itemsOf(directory_, "COMPILE_DEFINITIONS"));
        addDefinitions(withRequirements("COMPILE_DEFINITIONS"));
        addFolders(itemsOf(directory_, "CURRENT_DIRECTORIES"));
        addFolders(withRequirements("INCLUDE_DIRECTORIES"));
        if (target_.isLegacy && isCuda()) {
            for (const std::string &flags : itemsOf(*target_.properties, "NVCC_FLAGS")) {
                const bool isOneFolder = flags.starts_with("-I/") && !StringRef(flags).contains(" -");
                isOneFolder ? add(flags) : addFlags(flags);
            }
        } else {
            addFlags(directory_[isCuda() ? "CMAKE_CUDA_FLAGS" : "CMAKE_CXX_FLAGS"]);
            addStandard();
            if (isCuda()) addDeviceOptions();
            addFlags((*target_.properties)["COMPILE_FLAGS"]);
            addOptions(withRequirements("COMPILE_OPTIONS"));
        }
        if (source) {
            addDefinitions(itemsOf(*source, "COMPILE_DEFINITIONS"));
            addFolders(itemsOf(*source, "INCLUDE_DIRECTORIES"));
            addFlags((*source)["COMPILE_FLAGS"]);
            addOptions(itemsOf(*source, "COMPILE_OPTIONS"));
        }
        return std::move(arguments_);
    }

private:
    bool isCuda() const { return compilation_.language == "CUDA"; }

    List itemsOf(const Table &properties, StringRef name) const {
        List items = splitList(evaluateExpressions(properties[name], compilation_));
        state_.files.spend((items.size() + 1) * sizeof(std::string));
        return items;
    }

    void addLibraries(const Table &properties, StringRef name) {
        for (const std::string &library : itemsOf(properties, name))
            if (const Target *target = state_.target(library); target && target != &target_) libraries_.insert(target);
    }

    List withRequirements(const std::string &name) const {
        List items = itemsOf(*target_.properties, name);
        for (const Target *library : libraries_)
            llvm::append_range(items, itemsOf(*library->properties, "INTERFACE_" + name));
        return items;
    }

    /// Of a macro the name is enough. Another argument stays, unreadable, so that the option before it keeps a value.
    void add(const std::string &argument) {
        const bool namesMacro = argument.starts_with("-D") && isKnown(StringRef(argument).split('=').first);
        arguments_.push_back(isKnown(argument) ? argument
                             : namesMacro      ? withUnknownsNamed(argument, unknown[0])
                                               : std::string(unknownIdentifier));
    }

    void addFlags(StringRef line) {
        state_.files.spend(line.size() * sizeof(std::string) / 2);
        for (const std::string &flag : splitCommandLine(line, false)) add(flag);
    }

    void addOptions(const List &options) {
        for (StringRef option : options) {
            if (option.consume_front("SHELL:"))
                addFlags(option);
            else
                add(option.str());
        }
    }

    void addDefinitions(const List &definitions) {
        for (const std::string &definition : definitions)
            add(definition.starts_with("-D") ? definition : "-D" + definition);
    }

    void addFolders(const List &folders) {
        if (folders.empty()) return;
        llvm::StringSet<> system;
        system.insert_range(itemsOf(state_.globalProperties, "SYSTEM_INCLUDE_DIRECTORIES"));
        for (const std::string &folder : llvm::make_filter_range(folders, isKnown))
            arguments_.insert(arguments_.end(), {system.contains(folder) ? "-isystem" : "-I",
                                                 absoluteFrom(target_.directory->source, folder)});
    }

    void addStandard() {
        constexpr int compilersOwn = 17;
        const Table &properties = *target_.properties;
        const StringRef named =
            properties[isCuda() && properties.find("CUDA_STANDARD") ? "CUDA_STANDARD" : "CXX_STANDARD"];
        int year = 0;
        if (named.getAsInteger(10, year) || year == 98) year = 0;
        // A feature only asks for a least standard.
        for (const StringRef feature : withRequirements("COMPILE_FEATURES"))
            if (int least = 0; !feature.starts_with("c_") && !feature.split("_std_").second.getAsInteger(10, least) &&
                               least != 98 && least > (year != 0 ? year : compilersOwn))
                year = least;
        if (year != 0) add("-std=c++" + std::to_string(year));
    }

    void addDeviceOptions() {
        const Table &properties = *target_.properties;
        for (const StringRef architecture : itemsOf(properties, "CUDA_ARCHITECTURES"))
            add("-arch=sm_" + architecture.split('-').first.str());
        if (truthOf(properties["CUDA_SEPARABLE_COMPILATION"]) == Truth::Yes) add("-rdc=true");
    }

    Compilation compilation_;
    BuildState &state_;
    const Target &target_;
    const Table &directory_;
    llvm::SetVector<const Target *> libraries_;
    List arguments_;
};

void addGroupsOf(BuildState &state, const Target &target, std::vector<ScriptedTarget> &groups) {
    CommandLine device({state, target, "CUDA"});
    std::optional<CommandLine> host;
    // By whether it is CUDA, and by the properties of its one source if that has any.
    std::map<std::pair<bool, const Table *>, size_t> places;
    for (const std::string &name : device.sources()) {
        std::string path = absoluteFrom(target.directory->source, name);
        const Table *own = state.sourceProperties.lookup(path);
        const FileKind kind = kindOfFile(path);
        const StringRef language = own ? (*own)["LANGUAGE"] : "";
        const bool isMadeCuda =
            kind != FileKind::CudaSource &&
            (language == "CUDA" || (target.isLegacy && own && own->find("CUDA_SOURCE_PROPERTY_FORMAT")));
        const bool isCuda = isMadeCuda || (kind == FileKind::CudaSource && language.empty()) || language == "CUDA";
        if (!isKnown(path) || (!isCuda && kind != FileKind::HostSource) ||
            (own && truthOf((*own)["HEADER_FILE_ONLY"]) == Truth::Yes))
            continue;
        const auto [place, isNew] = places.try_emplace({isCuda, own}, groups.size());
        if (isNew) {
            if (!isCuda && !host) host.emplace(Compilation{state, target, "CXX"});
            List arguments = (isCuda ? device : *host).arguments(own);
            if (isMadeCuda) arguments.insert(arguments.end(), {"-x", "cu"});
            groups.push_back({target.name, target.script, {}, std::move(arguments), target.directory->binary});
        }
        groups[place->second].sources.push_back(std::move(path));
    }
}

} // namespace

std::vector<ScriptedTarget> compiledTargets(BuildState &state) {
    std::vector<ScriptedTarget> groups;
    try {
        for (const Target &target : state.targets) {
            state.script = target.script;
            addGroupsOf(state, target, groups);
        }
        if (!state.enablesCuda) return groups;
        for (const Directory &directory : state.directories) {
            const Target any{.directory = &directory, .properties = directory.properties};
            groups.push_back({.script = childOf(directory.source, "CMakeLists.txt"),
                              .arguments = CommandLine({state, any, "CUDA"}).arguments(nullptr),
                              .directory = directory.source});
        }
    } catch (const TooMuchWork &error) {
        state.line = 0;
        state.addProblem(error.what());
    }
    return groups;
}

} // namespace cudalint::cmake
