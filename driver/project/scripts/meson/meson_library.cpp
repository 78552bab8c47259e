#include "driver/project/scripts/meson/meson_library.h"

#include "driver/project/files/paths.h"
#include "driver/project/scripts/evaluation/cuda_switches.h"

#include <llvm/ADT/StringExtras.h>

namespace cudalint {

using language::Value;
using llvm::StringRef;

MesonLibrary::MesonLibrary(Evaluation &evaluation, const std::string &path)
    : Interpreter(evaluation, language::Dialect::Meson), root(escapedPath(parentOf(path))), directory(root) {}

std::string MesonLibrary::buildFolderOf(const std::string &folder) const {
    return isBelow(folder, root) ? absoluteFrom(root, "build/" + folder.substr(root.size())) : folder;
}

std::map<std::string, std::string> MesonLibrary::settingsIn(const Value &settings) {
    std::map<std::string, std::string> result;
    for (const auto &[name, value] : llvm::zip(settings.keys(), settings.items()))
        result[name] =
            value.kind == Value::Bool ? StringRef(value.asText()).lower() : llvm::join(heap.textsOf(value), ",");
    for (const StringRef setting : heap.textsOf(settings))
        if (setting.contains('=')) result[setting.split('=').first.str()] = setting.split('=').second;
    return result;
}

void MesonLibrary::startProject(const Arguments &arguments) {
    name_ = arguments.get(0);
    if (const Value version = arguments.keywords.at("version"); version.kind == Value::String) version_ = version;
    defaults = settingsIn(arguments.keywords.at("default_options"));
    defaults.try_emplace("buildtype", "debug");
    if (!run(unescapedPath(childOf(root, "meson.options")))) run(unescapedPath(childOf(root, "meson_options.txt")));
}

Value MesonLibrary::option(const std::string &name) {
    const auto declared = options_.find(name);
    const Value keywords = declared == options_.end() ? Value() : declared->second;
    const std::string type = keywords.at("type").asText();
    const std::string *setting = evaluation.chosen(name);
    if (const auto given = defaults.find(name); !setting && given != defaults.end()) setting = &given->second;
    Value value = setting ? text(*setting) : keywords.at("value");
    const std::vector<std::string> choices = heap.textsOf(keywords.at("choices"));
    for (const std::string &choice : choices) evaluation.offer(name, choice);
    if (type == "boolean" || value.text == "true" || value.text == "false") {
        const bool isOn = value.kind == Value::Bool ? value.number != 0 : value.text != "false";
        evaluation.offer(name, isOn ? "false" : "true");
        return Value::ofTruth(isOn);
    }
    if (type == "feature") {
        if (value.text != "enabled") evaluation.offer(name, "enabled");
        Value feature = heap.dict("feature");
        heap.set(feature.object, value.kind == Value::None ? "auto" : value.text, Value::ofTruth(true));
        return feature;
    }
    if (type == "array" && setting) {
        const auto parts = llvm::split(*setting, ',');
        return heap.listOfTexts(std::vector<std::string>(parts.begin(), parts.end()));
    }
    if (int64_t number = 0; type == "integer" && !StringRef(value.text).getAsInteger(10, number))
        return Value::ofNumber(number);
    if (value.kind == Value::None && declared == options_.end())
        return unknown("the option '" + name + "' is not known");
    if (value.kind == Value::None)
        value = type == "array" ? heap.listOfTexts(choices) : text(choices.empty() ? "" : choices[0]);
    if (declared != options_.end()) value.option = declared->first;
    return value;
}

/// CUDA's parts are found, and so is what the build cannot do without.
Value MesonLibrary::lookFor(const Arguments &arguments) {
    const Value required = arguments.keywords.at("required");
    const std::string name = llvm::join(heap.textsOf(heap.list(arguments.positional)), " ");
    std::optional<bool> found;
    if (name.empty() || required.at("disabled").truth() == true || namesOtherPlatform(name))
        found = false;
    else if (required.kind == Value::None || required.number != 0 || required.at("enabled").truth() == true ||
             llvm::any_of(std::array{"cuda", "nvcc", "cublas"},
                          [&](StringRef part) { return StringRef(name).contains_insensitive(part); }))
        found = true;
    Value dependency = heap.dict("dependency");
    heap.set(dependency.object, "found", Value::ofTruth(found));
    return dependency;
}

std::optional<Value> MesonLibrary::callSymbol(StringRef name, const Arguments &arguments) {
    const auto [owner, method] = name.rsplit('.');
    if (name == "project") {
        startProject(arguments);
        return Value::none();
    }
    if (name == "option") return options_[arguments.text(0)] = arguments.keywords;
    if (name == "get_option") return option(arguments.text(0));
    if (name == "dependency" || name == "find_program" || method == "find_library") return lookFor(arguments);
    if (name == "add_languages") return lookFor(arguments).at("found");
    if (name == "join_paths") return joinPaths(heap.flatten(heap.list(arguments.positional)));
    if (name == "configuration_data") {
        Value data = heap.dict("configuration");
        heap.update(data, arguments.get(0));
        return data;
    }
    if (name == "set_variable") {
        setVariable(arguments.text(0), arguments.get(1));
        return Value::none();
    }
    if (name == "get_variable" || name == "is_variable") {
        const Value value = variable(arguments.text(0));
        if (name == "is_variable") return Value::ofTruth(value.kind != Value::Symbol);
        return value.kind == Value::Symbol && arguments.positional.size() > 1 ? arguments.get(1) : value;
    }
    if (name == "meson.get_compiler") return Value{Value::Symbol, "compiler." + arguments.text(0)};
    if (name == "compiler.cuda.get_id") return text("nvcc");
    if (method == "get_supported_arguments") return heap.list(arguments.positional);
    if (owner.ends_with("_machine") && method == "system") return text("linux");
    if (owner != "meson") return std::nullopt;
    if (method == "project_name" || method == "project_version") return method == "project_name" ? name_ : version_;
    if (method == "is_subproject" || method == "is_cross_build") return Value::ofTruth(false);
    if (method.ends_with("source_root") || method == "current_source_dir")
        return text(method.ends_with("root") ? root : directory);
    if (method.ends_with("build_root") || method == "current_build_dir")
        return text(buildFolderOf(method.ends_with("root") ? root : directory));
    return std::nullopt;
}

std::optional<Value> MesonLibrary::configurationMethod(const Value &data, StringRef name, const Arguments &arguments) {
    if (name == "has") return Value::ofTruth(data.object->find(arguments.text(0)) != nullptr);
    if (!name.starts_with("set")) return std::nullopt;
    Value value = arguments.get(1);
    if (name == "set10" && value.truth()) value = Value::ofNumber(*value.truth());
    if (name == "set_quoted") {
        std::string quoted = "\"";
        for (const char c : value.asText()) quoted += c == '"' ? "\\\"" : std::string(1, c);
        value = text(quoted + '"');
    }
    heap.set(data.object, arguments.text(0), value);
    return Value::none();
}

std::optional<Value> MesonLibrary::callMethod(const Value &owner, StringRef name, const Arguments *arguments) {
    if (!arguments) return std::nullopt;
    if (owner.kind == Value::Dict && owner.text == "configuration") return configurationMethod(owner, name, *arguments);
    if (owner.kind == Value::Dict && owner.text == "dependency")
        return name == "found"                                        ? owner.at("found")
               : name.ends_with("_dependency") || name == "as_system" ? owner
                                                                      : Value();
    if (owner.kind == Value::Dict && owner.text == "feature") {
        if (name == "allowed") return Value::ofTruth(!owner.object->find("disabled"));
        const bool asks = name == "enabled" || name == "disabled" || name == "auto";
        return asks ? Value::ofTruth(owner.object->find(name) != nullptr) : owner;
    }
    if (!owner.isKnown()) return std::nullopt;
    if (name == "to_string") return text(StringRef(owner.asText()).lower());
    if (name == "length" && owner.kind == Value::List) {
        const auto isUnknown = [](const Value &item) { return item.kind == Value::Unknown; };
        if (llvm::none_of(sequenceOf(owner), isUnknown)) return Value::ofNumber(std::ssize(owner.items()));
    }
    if (int64_t number = owner.number;
        name == "to_int" && (owner.kind == Value::Bool || !StringRef(owner.text).getAsInteger(10, number)))
        return Value::ofNumber(number);
    if (name != "underscorify") return std::nullopt;
    std::string identifier = owner.asText();
    std::ranges::replace_if(identifier, [](char c) { return !llvm::isAlnum(c); }, '_');
    return text(identifier);
}

} // namespace cudalint
