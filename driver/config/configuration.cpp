#include "driver/config/configuration.h"

#include "checks/wording.h"
#include "driver/config/check_selection.h"
#include "driver/config/nearest_name.h"
#include "driver/config/yaml.h"
#include "driver/project/flags/architecture.h"
#include "driver/project/flags/option_values.h"
#include "driver/project/input_error.h"

#include <clang/Basic/CharInfo.h>
#include <llvm/ADT/StringExtras.h>

namespace cudalint {
namespace {

using Kind = YamlNode::Kind;
using Read = std::function<void(const YamlNode &)>;
/// The keys that a map may have, and what reads the value of each.
using Keys = Choices<Read>;

const std::string &textOf(const YamlNode &node) {
    if (node.kind == Kind::List || node.kind == Kind::Map)
        throw YamlError(node.line, node.kind == Kind::List ? "expected one value, not a list"
                                                           : "expected one value, not 'key: value'");
    if (node.text.empty()) throw YamlError(node.line, "a value is missing");
    if (llvm::any_of(node.text, [](unsigned char c) { return c < ' '; }))
        throw YamlError(node.line, "a value must be one line of text");
    return node.text;
}

/// One item may stand for a list of it.
llvm::ArrayRef<YamlNode> itemsOf(const YamlNode &node) {
    if (node.kind == Kind::List || node.kind == Kind::Empty) return node.items;
    return node;
}

auto entriesOf(const YamlNode &node) {
    if (node.kind == Kind::List || node.kind == Kind::Text) throw YamlError(node.line, "expected 'key: value'");
    return llvm::zip_equal(node.keys, node.items);
}

const YamlNode *valueOf(const YamlNode &map, std::string_view key) {
    for (const auto &[name, value] : entriesOf(map))
        if (name.text == key) return &value;
    return nullptr;
}

const YamlNode &requiredValueOf(const YamlNode &map, std::string_view key) {
    if (const YamlNode *value = valueOf(map, key)) return *value;
    throw YamlError(map.line, phrase("'{0}' is missing", key));
}

/// For what the command line reads too, and so rejects with no line.
template <class Function> auto withLine(const YamlNode &node, Function read) {
    try {
        return read(textOf(node));
    } catch (const InputError &error) {
        throw YamlError(node.line, error.what());
    }
}

template <class Value> Value choose(const YamlNode &node, const char *kind, const Choices<Value> &choices) {
    for (const auto &[name, value] : choices)
        if (name == textOf(node)) return value;
    const auto names = llvm::to_vector_of<std::string>(llvm::make_first_range(choices));
    throw YamlError(node.line, phrase("unknown {0} '{1}'; {2}", kind, node.text,
                                      suggestName(node.text, names, "expected one of " + llvm::join(names, ", "))));
}

void readMap(const YamlNode &node, const Keys &keys) {
    for (const auto &[key, value] : entriesOf(node)) choose(key, "key", keys)(value);
}

Read forEach(Read readItem) {
    return [readItem = std::move(readItem)](const YamlNode &list) { llvm::for_each(itemsOf(list), readItem); };
}

Read checksInto(CheckSet &checks) {
    return forEach([&checks](const YamlNode &item) { checks.merge(withLine(item, checksMatching)); });
}

Read patternsInto(PathPatterns &patterns) {
    return forEach([&](const YamlNode &item) { withLine(item, [&](const std::string &text) { patterns.add(text); }); });
}

void readSeverities(const YamlNode &node, Layer &layer) {
    Choices<Severity> severities;
    for (const Severity severity : {Severity::Note, Severity::Warning, Severity::Error})
        severities.emplace_back(nameOf(severity), severity);
    for (const auto &[checks, severity] : entriesOf(node))
        for (const Check *check : withLine(checks, checksMatching))
            layer.severities[check] = choose(severity, "severity", severities);
}

std::string readDefine(const YamlNode &node) {
    if (isMacroDefinition(textOf(node))) return node.text;
    throw YamlError(node.line, phrase("'{0}' does not name a macro; expected NAME or NAME=VALUE", node.text));
}

std::string readStandard(const YamlNode &node) {
    if (std::string standard = normalStandard(textOf(node)); !standard.empty()) return standard;
    throw YamlError(node.line, phrase("unknown C++ standard '{0}'; expected one such as c++17", node.text));
}

std::string readArchitecture(const YamlNode &node) {
    const std::optional<Architecture> architecture = Architecture::parse(textOf(node));
    if (architecture && architecture->isKnown()) return architecture->name();
    throw YamlError(node.line, phrase("unknown GPU architecture '{0}'; expected one such as sm_90", node.text));
}

std::string readQualifiedName(const YamlNode &node) {
    llvm::StringRef name = textOf(node);
    name.consume_front("::");
    if (llvm::all_of(llvm::split(name, "::"), [](llvm::StringRef part) { return clang::isValidAsciiIdentifier(part); }))
        return name.str();
    throw YamlError(node.line, phrase("'{0}' is not a name; expected one such as CHECK or pool::take", node.text));
}

OwnFunction readFunction(const YamlNode &node) {
    OwnFunction function;
    std::vector<std::string> parameters;
    readMap(node, {{"name", [&](const YamlNode &value) { function.name = readQualifiedName(value); }},
                   {"acts-like", [&](const YamlNode &value) { function.actsLike = textOf(value); }},
                   {"parameters", forEach([&](const YamlNode &item) { parameters.push_back(textOf(item)); })}});
    requiredValueOf(node, "name");
    if (parameters.empty() || valueOf(node, "acts-like")) {
        const YamlNode &model = requiredValueOf(node, "acts-like");
        if (const std::string fault = faultOf(function); !fault.empty()) throw YamlError(model.line, fault);
    }
    function.parameters = llvm::join(parameters, " ");
    if (const std::string fault = faultOf(function); !fault.empty())
        throw YamlError(valueOf(node, "parameters")->line, fault);
    return function;
}

/// Those that the top of the file and an override have in common.
Keys keysOf(Layer &layer) {
    Conventions &conventions = layer.conventions;
    return {
        {"profile", [&](const YamlNode &value) { layer.profile = choose(value, "profile", profilesByName()); }},
        {"select", checksInto(layer.select)},
        {"ignore", checksInto(layer.ignore)},
        {"severities", [&](const YamlNode &value) { readSeverities(value, layer); }},
        {"fail-on", [&](const YamlNode &value) { layer.failOn = choose(value, "severity", gatesByName()); }},
        {"include-paths", forEach([&](const YamlNode &item) { layer.includePaths.push_back(textOf(item)); })},
        {"system-include-paths",
         forEach([&](const YamlNode &item) { layer.systemIncludePaths.push_back(textOf(item)); })},
        {"defines", forEach([&](const YamlNode &item) { layer.defines.push_back(readDefine(item)); })},
        {"standard", [&](const YamlNode &value) { layer.standard = readStandard(value); }},
        {"architecture", [&](const YamlNode &value) { layer.architecture = readArchitecture(value); }},
        {"checking-macro", [&](const YamlNode &value) { conventions.checkingMacro = readQualifiedName(value); }},
        {"functions", forEach([&](const YamlNode &item) { conventions.functions.push_back(readFunction(item)); })},
    };
}

Override readOverride(const YamlNode &node) {
    Override result;
    Keys keys = keysOf(result.layer);
    keys.emplace_back("paths", patternsInto(result.paths));
    readMap(node, keys);
    requiredValueOf(node, "paths");
    return result;
}

void checkVersion(const YamlNode &node) {
    unsigned version = 0;
    if (llvm::StringRef(textOf(node)).getAsInteger(10, version) || version == 0)
        throw YamlError(node.line, phrase("'{0}' is no format version; expected {1}", node.text, configurationVersion));
    if (version > configurationVersion)
        throw YamlError(node.line, phrase("format version {0} needs a newer cudalint; this one reads version {1}",
                                          version, configurationVersion));
}

Configuration readConfiguration(const YamlNode &root) {
    // A later version's keys are unknown here, and its number says why.
    const YamlNode *version = valueOf(root, "version");
    if (version) checkVersion(*version);
    Configuration result;
    Keys keys = keysOf(result.layer);
    keys.emplace_back("version", checkVersion);
    keys.emplace_back("exclude", patternsInto(result.exclude));
    keys.emplace_back("baseline", [&](const YamlNode &value) { result.baseline = textOf(value); });
    keys.emplace_back("overrides",
                      forEach([&](const YamlNode &item) { result.overrides.push_back(readOverride(item)); }));
    readMap(root, keys);
    if (!version) throw YamlError(1, phrase("the format version is missing; add 'version: {0}'", configurationVersion));
    return result;
}

} // namespace

Configuration parseConfiguration(std::string_view text, const std::string &name) {
    try {
        return readConfiguration(parseYaml(text));
    } catch (const YamlError &error) {
        throw InputError(phrase("{0}:{1}: {2}", name, error.line, error.what()));
    }
}

} // namespace cudalint
