#include "driver/project/builds/msbuild.h"

#include "driver/project/files/file_contents.h"
#include "driver/project/files/paths.h"
#include "driver/project/input_error.h"

#include <llvm/ADT/StringExtras.h>
#include <pugixml.hpp>

#include <deque>
#include <set>

namespace cudalint {

namespace {

using llvm::StringRef;
using Element = pugi::xml_node;

/// Comments and CDATA may cut it into pieces.
std::string textOf(Element element) {
    std::string text;
    for (const pugi::xml_node piece : element.children()) text += piece.value();
    return text;
}

/// Debug is what people work in, so its paths are kept right, and it leaves asserts in.
std::string chooseConfiguration(Element project) {
    std::string best = "Debug|x64";
    int bestScore = -1;
    for (const Element group : project.children())
        for (const Element item : group.children("ProjectConfiguration")) {
            const StringRef name = item.attribute("Include").value();
            const int score = (name.ends_with_insensitive("|x64") ? 2 : 0) + (name.starts_with("Debug|") ? 1 : 0);
            if (score <= bestScore) continue;
            best = name;
            bestScore = score;
        }
    return best;
}

/// Replaces each `$(Name)` or `%(Name)`.
std::string substitute(StringRef text, StringRef opener, llvm::function_ref<std::string(StringRef)> valueOf) {
    // A property that doubles itself line after line must not fill the memory.
    constexpr size_t longest = 1 << 16;
    std::string result;
    for (size_t start = text.find(opener); start != StringRef::npos && result.size() < longest;
         start = text.find(opener)) {
        const auto [name, rest] = text.drop_front(start + opener.size()).split(')');
        result += text.take_front(start);
        result += valueOf(name);
        text = rest;
    }
    return result += text;
}

class Evaluator {
public:
    Evaluator(const std::string &path, const std::string &solutionFolder) : folder_(parentOf(path)) {
        const Element root = load(path);
        project_.configuration = chooseConfiguration(root);
        const auto [configuration, platform] = StringRef(project_.configuration).split('|');
        properties_ = {{"configuration", configuration.str()},
                       {"platform", platform.str()},
                       {"projectdir", folder_ + "/"},
                       {"msbuildprojectdirectory", folder_},
                       {"projectname", StringRef(fileNameOf(path)).rsplit('.').first.str()},
                       {"solutiondir", solutionFolder + "/"}};
        readProperties(root, path);
    }

    /// MSBuild reads all properties, then all item definitions, then all items, whatever their order in the file.
    MsBuildProject finish() {
        for (const auto &[group, file] : groups_) {
            enterFile(file);
            if (StringRef(group.name()) != "ItemDefinitionGroup" || !applies(group)) continue;
            for (const Element type : group.children())
                if (applies(type)) readSettings(type, project_.settingsByType[type.name()]);
        }
        for (const auto &[group, file] : groups_) {
            enterFile(file);
            if (StringRef(group.name()) != "ItemGroup" || !applies(group)) continue;
            for (const Element item : group.children())
                if (applies(item)) readItem(item);
        }
        project_.includePath = properties_["includepath"];
        return std::move(project_);
    }

private:
    Element load(const std::string &path) {
        loaded_.insert(path);
        const std::string text = requiredContents(path, "project file");
        pugi::xml_document &document = documents_.emplace_back();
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

    void enterFile(const std::string &file) { properties_["msbuildthisfiledirectory"] = childOf(parentOf(file), ""); }

    std::string expand(StringRef text) const {
        return substitute(text.trim(), "$(", [&](StringRef name) {
            const auto property = properties_.find(name.lower());
            return property == properties_.end() ? "$(" + name.str() + ")" : property->second;
        });
    }

    bool applies(Element element) const {
        const StringRef condition = element.attribute("Condition").value();
        if (condition.empty()) return true;
        const std::string text = StringRef(substitute(expand(condition), "$(", [](StringRef) { return ""; })).lower();
        return llvm::any_of(llvm::split(text, " or "), [&](StringRef alternative) {
            return llvm::all_of(llvm::split(alternative, " and "), [&](StringRef test) { return holds(test); });
        });
    }

    bool holds(StringRef test) const {
        auto operand = [](StringRef text) { return text.trim(" \t\r\n()'"); };
        for (const StringRef comparison : {"==", "!="})
            if (const auto [left, right] = test.split(comparison); test.contains(comparison))
                return (operand(left) == operand(right)) == (comparison == "==");
        test = operand(test);
        const bool negated = test.consume_front("!");
        if (!test.consume_front("exists")) return (test == "true") != negated;
        return findIgnoringCase(absoluteFrom(folder_, withForwardSlashes(operand(test)))).has_value() != negated;
    }

    void readProperties(Element parent, const std::string &file) {
        for (const Element element : parent.children()) {
            enterFile(file);
            const StringRef name = element.name();
            if (name == "ItemDefinitionGroup" || name == "ItemGroup") {
                groups_.emplace_back(element, file);
            } else if (name == "ImportGroup" && applies(element)) {
                for (const Element sheet : element.children("Import")) import(sheet, file);
            } else if (name == "Import") {
                import(element, file);
            } else if (name == "PropertyGroup" && applies(element)) {
                for (const Element property : element.children())
                    if (applies(property)) properties_[StringRef(property.name()).lower()] = expand(textOf(property));
            }
        }
    }

    /// Visual Studio's and CUDA's own sheets are not on this machine, and hold nothing of the project's.
    void import(Element element, const std::string &file) {
        const std::string name = withForwardSlashes(expand(element.attribute("Project").value()));
        if (name.empty() || StringRef(name).contains("$(") || !applies(element)) return;
        const std::optional<std::string> sheet = findIgnoringCase(absoluteFrom(parentOf(file), name));
        if (sheet && !loaded_.contains(*sheet)) readProperties(load(*sheet), *sheet);
    }

    void readSettings(Element owner, MsBuildSettings &settings) const {
        for (const Element setting : owner.children()) {
            if (!applies(setting)) continue;
            std::string value =
                substitute(expand(textOf(setting)), "%(", [&](StringRef name) { return settings[name.str()]; });
            settings[setting.name()] = std::move(value);
        }
    }

    void readItem(Element item) {
        if (StringRef(item.name()) == "ProjectConfiguration") return;
        MsBuildSettings settings = project_.settingsByType[item.name()];
        readSettings(item, settings);
        const std::string names = withForwardSlashes(expand(item.attribute("Include").value()));
        for (const StringRef name : llvm::split(names, ';'))
            if (!name.trim().empty())
                project_.items.push_back({item.name(), absoluteFrom(folder_, name.trim()), settings});
    }

    std::string folder_;
    MsBuildProject project_;
    /// By name in lower case.
    MsBuildSettings properties_;
    std::deque<pugi::xml_document> documents_;
    std::set<std::string> loaded_;
    /// Each with the file that it is in.
    std::vector<std::pair<Element, std::string>> groups_;
};

} // namespace

MsBuildProject evaluateMsBuildProject(const std::string &path, const std::string &solutionFolder) {
    return Evaluator(path, solutionFolder).finish();
}

} // namespace cudalint
