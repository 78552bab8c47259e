#include "driver/project/builds/msbuild.h"

#include "driver/project/builds/msbuild_condition.h"
#include "driver/project/builds/msbuild_wildcards.h"
#include "driver/project/builds/wsl_paths.h"
#include "driver/project/files/file_contents.h"
#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"
#include "driver/project/toolkit/toolkit_version.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <pugixml.hpp>

#include <algorithm>

namespace cudalint {

namespace {

using llvm::StringRef;
using Element = pugi::xml_node;

constexpr size_t mostItems = 100000;

/// Comments and CDATA may cut it into pieces.
std::string textOf(Element element) {
    std::string text;
    for (const pugi::xml_node piece : element.children()) text += piece.value();
    return StringRef(text).trim().str();
}

bool matchesAny(const std::vector<std::string> &patterns, const std::string &file) {
    return llvm::any_of(patterns, [&](const std::string &pattern) { return matchesWildcards(pattern, file); });
}

/// Each is read once, for all configurations.
class ProjectFiles {
public:
    Element rootOf(const std::string &path) {
        const auto [place, isNew] = documents_.try_emplace(path);
        pugi::xml_document &document = place->second;
        if (!isNew) return document.child("Project");
        const std::string text = requiredContents(path, "project file");
        if (const auto parsed =
                document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
            !parsed) {
            const size_t line = StringRef(text).take_front(parsed.offset).count('\n') + 1;
            throw InputError(path + ":" + std::to_string(line) +
                             ": the project file is not valid XML: " + StringRef(parsed.description()).lower());
        }
        const Element root = document.child("Project");
        if (!root) throw InputError(path + ": the project file has no <Project> element");
        return root;
    }

    const std::vector<std::string> &matchesOf(const std::string &pattern, const std::string &project) {
        if (const auto known = matches_.find(pattern); known != matches_.end()) return known->second;
        std::optional<std::vector<std::string>> files = filesMatching(pattern);
        if (!files) throw InputError(project + ": the wildcards of " + pattern + " cover too many folders");
        return matches_[pattern] = std::move(*files);
    }

    auto paths() const { return llvm::make_first_range(documents_); }

private:
    std::map<std::string, std::vector<std::string>> matches_;
    std::map<std::string, pugi::xml_document> documents_;
};

/// Debug goes first: it is what people work in, so its paths are kept right, and it leaves asserts in.
std::vector<std::string> rankedConfigurations(Element project) {
    constexpr size_t mostConfigurations = 64;
    const auto rankOf = [](StringRef name) {
        return (name.ends_with_insensitive("|x64") ? 0 : 2) + (name.starts_with("Debug|") ? 0 : 1);
    };
    std::multimap<int, std::string> ranked;
    for (const Element group : project.children())
        for (const Element item : group.children("ProjectConfiguration"))
            ranked.emplace(rankOf(item.attribute("Include").value()), item.attribute("Include").value());
    std::vector<std::string> names;
    llvm::append_range(names, llvm::make_second_range(ranked));
    if (names.empty()) return {"Debug|x64"};
    names.resize(std::min(names.size(), mostConfigurations));
    return names;
}

/// Evaluates a project for one configuration.
class Evaluator {
public:
    Evaluator(ProjectFiles &files, const std::string &path, const std::string &solutionFolder, StringRef configuration)
        : files_(files), path_(path), folder_(parentOf(path)), configuration_{.name = configuration.str()},
          imported_{path} {
        const StringRef name = StringRef(fileNameOf(path)).rsplit('.').first;
        properties_.set("Configuration", configuration.split('|').first.str());
        properties_.set("Platform", configuration.split('|').second.str());
        properties_.set("ProjectDir", withEscapes(folder_ + "/"));
        properties_.set("MSBuildProjectDirectory", withEscapes(folder_));
        properties_.set("ProjectName", withEscapes(name));
        properties_.set("MSBuildProjectName", withEscapes(name));
        properties_.set("SolutionDir", withEscapes(solutionFolder + "/"));

        const Element root = files_.rootOf(path);
        const auto importsDefaults = [](Element import) {
            return StringRef(import.attribute("Project").value()).ends_with_insensitive("Microsoft.Cpp.Default.props");
        };
        if (std::ranges::none_of(root.children("Import"), importsDefaults)) importDirectoryFile("props");
        readProperties(root, path);
        importDirectoryFile("targets");
    }

    /// MSBuild reads all properties, then all item definitions, then all items, whatever their order in the file.
    std::vector<MsBuildItem> items() {
        for (const auto &[group, file] : groups_) {
            enterFile(file);
            if (StringRef(group.name()) != "ItemDefinitionGroup" || !applies(group)) continue;
            for (const Element type : group.children())
                if (applies(type)) readSettings(type, settingsByType_[type.name()]);
        }
        configuration_.includePath = properties_.valueOf("IncludePath");
        configuration_.hostSettings = settingsByType_["ClCompile"];
        const auto configuration = std::make_shared<const MsBuildConfiguration>(configuration_);
        std::vector<MsBuildItem> items;
        for (const auto &[group, file] : groups_) {
            enterFile(file);
            if (StringRef(group.name()) != "ItemGroup" || !admitsItems(group)) continue;
            for (const Element item : group.children())
                if (admitsItems(item)) readItem(item, configuration, items);
        }
        return items;
    }

    /// Another configuration may build more.
    bool leftItemsOut() const { return leftItemsOut_; }

private:
    void enterFile(const std::string &file) {
        properties_.set("MSBuildThisFileDirectory", withEscapes(childOf(parentOf(file), "")));
    }

    bool applies(Element element, std::string_view folder) const {
        return msBuildConditionHolds(element.attribute("Condition").value(), properties_, folder);
    }
    bool applies(Element element) const { return applies(element, folder_); }

    bool admitsItems(Element element) {
        const bool admits = applies(element);
        leftItemsOut_ |= !admits;
        return admits;
    }

    void readProperties(Element parent, const std::string &file) {
        constexpr int deepest = 200;
        if (++depth_ > deepest) throw InputError(file + ": <Choose> and <Import> are nested too deeply");
        for (const Element element : parent.children()) {
            enterFile(file);
            const StringRef name = element.name();
            if (name == "ItemDefinitionGroup" || name == "ItemGroup") {
                groups_.emplace_back(element, file);
            } else if (name == "ImportGroup" && applies(element, parentOf(file))) {
                readProperties(element, file);
            } else if (name == "Import" && applies(element, parentOf(file))) {
                import(element.attribute("Project").value(), parentOf(file));
            } else if (name == "Choose") {
                readProperties(chosenBranch(element), file);
            } else if (name == "PropertyGroup" && applies(element)) {
                for (const Element property : element.children())
                    if (applies(property)) properties_.set(property.name(), properties_.expand(textOf(property)));
            }
        }
        --depth_;
    }

    Element chosenBranch(Element choose) {
        leftItemsOut_ = true;
        for (const Element branch : choose.children("When"))
            if (applies(branch)) return branch;
        return choose.child("Otherwise");
    }

    /// Visual Studio's and CUDA's own sheets hold nothing of the project's.
    void import(StringRef spelled, std::string_view folder) {
        const std::string path = withForwardSlashes(properties_.expand(spelled.trim()));
        const std::string name = withoutEscapes(fileNameOf(path));
        const int version = toolkitVersionInName(name);
        if (version != 0) configuration_.toolkitVersion = version;
        if (version != 0 && hasDriveLetter(path)) return;
        importThrough(StringRef(name).lower());
        if (!path.empty() && !StringRef(path).contains("$("))
            importFile(findIgnoringCase(absoluteFrom(folder, fromWindowsPath(withoutEscapes(path)))));
    }

    /// What one of Visual Studio's sheets would import of the project's.
    void importThrough(StringRef sheet) {
        if (sheet == "microsoft.cpp.default.props") {
            importDirectoryFile("props");
            importNamedBy("ForceImportAfterCppDefaultProps");
        } else if (sheet == "microsoft.cpp.props") {
            importNamedBy("ForceImportBeforeCppProps");
            importNamedBy("ForceImportAfterCppProps");
        } else if (sheet == "microsoft.cpp.targets") {
            importNamedBy("ForceImportBeforeCppTargets");
            importDirectoryFile("targets");
            importNamedBy("ForceImportAfterCppTargets");
        }
    }

    void importNamedBy(StringRef property) {
        const std::string path = fromWindowsPath(withoutEscapes(properties_.valueOf(property)));
        if (!path.empty()) importFile(findIgnoringCase(absoluteFrom(folder_, path)));
    }

    void importDirectoryFile(const std::string &extension) {
        if (!StringRef(properties_.valueOf("ImportDirectoryBuild" + extension)).equals_insensitive("false"))
            importFile(findFileAbove(folder_, "Directory.Build." + extension));
    }

    void importFile(const std::optional<std::string> &sheet) {
        if (sheet && !llvm::sys::fs::is_directory(*sheet) && imported_.insert(*sheet).second)
            readProperties(files_.rootOf(*sheet), *sheet);
    }

    void readSettings(Element owner, MsBuildSettings &settings) const {
        const auto set = [&](const char *name, StringRef text) {
            std::string value =
                substituteEach(properties_.expand(text), "%(", [&](StringRef other) { return settings[other.str()]; });
            settings[name] = std::move(value);
        };
        for (const pugi::xml_attribute setting : owner.attributes())
            if (!llvm::is_contained<StringRef>({"Include", "Exclude", "Update", "Condition"},
                                               StringRef(setting.name())))
                set(setting.name(), setting.value());
        for (const Element setting : owner.children())
            if (applies(setting)) set(setting.name(), textOf(setting));
    }

    /// The absolute paths and patterns in an attribute of an item. `@(Type)` stands for the items so far of that type.
    std::vector<std::string> pathsIn(pugi::xml_attribute list, const std::vector<MsBuildItem> &items) const {
        std::vector<std::string> paths;
        const std::string names = properties_.expand(list.value());
        for (StringRef name : llvm::split(names, ';')) {
            name = name.trim();
            if (name.starts_with("@(") && name.ends_with(")") && !name.contains("->")) {
                for (const MsBuildItem &item : items)
                    if (name.drop_front(2).drop_back().equals_insensitive(item.type)) paths.push_back(item.file);
            } else if (!name.empty()) {
                paths.push_back(absoluteFrom(folder_, fromWindowsPath(withoutEscapes(name))));
            }
            // Items that include themselves line after line must not fill the memory.
            if (items.size() + paths.size() > mostItems) throw InputError(path_ + ": the project has too many items");
        }
        return paths;
    }

    std::vector<std::string> filesIncludedBy(Element item, const std::vector<MsBuildItem> &items) {
        // These are never compiled, and may well cover all of a tree.
        const bool isContent =
            llvm::is_contained<StringRef>({"None", "Content", "Text", "Image"}, StringRef(item.name()));
        std::vector<std::string> files;
        for (const std::string &path : pathsIn(item.attribute("Include"), items))
            if (path.find_first_of("*?") == std::string::npos || StringRef(path).contains("$(") ||
                llvm::sys::fs::exists(path))
                files.push_back(path);
            else if (!isContent)
                llvm::append_range(files, files_.matchesOf(path, path_));
        const std::vector<std::string> excluded = pathsIn(item.attribute("Exclude"), items);
        std::erase_if(files, [&](const std::string &file) { return matchesAny(excluded, file); });
        return files;
    }

    void readItem(Element item, const std::shared_ptr<const MsBuildConfiguration> &configuration,
                  std::vector<MsBuildItem> &items) {
        if (StringRef(item.name()) == "ProjectConfiguration") return;
        if (!item.attribute("Include")) return changeItems(item, items);
        MsBuildSettings settings = settingsByType_[item.name()];
        readSettings(item, settings);
        for (std::string &file : filesIncludedBy(item, items)) {
            items.push_back({item.name(), std::move(file), settings, configuration});
            leftItemsOut_ |= items.back().isExcludedFromBuild();
        }
    }

    void changeItems(Element change, std::vector<MsBuildItem> &items) {
        const std::vector<std::string> removed = pathsIn(change.attribute("Remove"), items);
        const std::vector<std::string> updated = pathsIn(change.attribute("Update"), items);
        leftItemsOut_ |= std::erase_if(items, [&](const MsBuildItem &item) {
                             return item.type == change.name() && matchesAny(removed, item.file);
                         }) > 0;
        for (MsBuildItem &item : items) {
            if (item.type != change.name() || !matchesAny(updated, item.file)) continue;
            readSettings(change, item.settings);
            leftItemsOut_ |= item.isExcludedFromBuild();
        }
    }

    ProjectFiles &files_;
    std::string path_;
    std::string folder_;
    MsBuildConfiguration configuration_;
    MsBuildProperties properties_;
    std::map<std::string, MsBuildSettings> settingsByType_;
    std::set<std::string> imported_;
    /// Each with the file that it is in.
    std::vector<std::pair<Element, std::string>> groups_;
    int depth_ = 0;
    bool leftItemsOut_ = false;
};

} // namespace

bool MsBuildItem::isExcludedFromBuild() const {
    const auto excluded = settings.find("ExcludedFromBuild");
    return excluded != settings.end() && StringRef(excluded->second).equals_insensitive("true");
}

MsBuildProject evaluateMsBuildProject(const std::string &path, const std::string &solutionFolder) {
    ProjectFiles files;
    MsBuildProject project;
    std::map<std::pair<std::string, std::string>, size_t> indices;
    for (const std::string &configuration : rankedConfigurations(files.rootOf(path))) {
        Evaluator evaluator(files, path, solutionFolder, configuration);
        for (MsBuildItem &item : evaluator.items()) {
            const auto [known, isNew] = indices.try_emplace({item.type, item.file}, project.items.size());
            if (isNew)
                project.items.push_back(std::move(item));
            else if (MsBuildItem &kept = project.items[known->second];
                     kept.isExcludedFromBuild() && !item.isExcludedFromBuild())
                kept = std::move(item);
        }
        if (!evaluator.leftItemsOut()) break;
    }
    for (const std::string &file : files.paths()) project.filesRead.insert(file);
    return project;
}

} // namespace cudalint
