#include "driver/project/scripts/python/python_library.h"

#include "driver/project/files/paths.h"

#include <llvm/ADT/StringExtras.h>

#include <filesystem>

namespace cudalint {

using language::Value;
using llvm::StringRef;

PythonLibrary::PythonLibrary(Evaluation &evaluation, const std::string &path)
    : Interpreter(evaluation, language::Dialect::Python), script(path), directory(escapedPath(parentOf(path))) {}

std::optional<Value> PythonLibrary::constant(StringRef name) {
    if (name == "__file__") return text(escapedPath(script));
    if (name == "__name__") return text("__main__");
    if (name == "sys.platform") return text("linux");
    if (name == "os.name") return text("posix");
    if (name == "os.sep" || name == "os.path.sep") return text("/");
    if (name == "os.pardir" || name == "os.path.pardir") return text("..");
    return std::nullopt;
}

/// The script sees an empty environment, but for the variables that were chosen.
Value PythonLibrary::environment(const Value &name, Value absent) {
    if (!name.isKnown()) return {};
    const std::string &option = *environmentNames_.insert(name.asText()).first;
    const bool isFolder = llvm::any_of(std::array{"HOME", "PATH", "DIR", "ROOT", "PREFIX"},
                                       [&](StringRef end) { return StringRef(option).ends_with(end); });
    if (isFolder && StringRef(option).contains("CUDA")) return text(unknownMark() + "/.");
    if (isFolder && absent.kind == Value::None) return unknown("the environment variable " + option + " is not set");
    const std::string *chosen = evaluation.chosen(option);
    if (!isFolder) evaluation.offer(option, absent.asText() == "1" ? "0" : "1");
    Value value = chosen ? text(*chosen) : std::move(absent);
    value.option = option;
    return value;
}

Value PythonLibrary::glob(const std::string &pattern, bool deep) {
    if (holdsUnknown(pattern)) return {Value::Unknown, unknownMark(numberOfUnknown(pattern))};
    return heap.listOfTexts(evaluation.glob(directory, pattern, deep));
}

/// What `os.listdir` gives, or with `deep` what `os.walk` does.
Value PythonLibrary::listFolder(const std::string &path, bool deep) {
    if (holdsUnknown(path)) return {};
    Value result = heap.list();
    for (std::deque<std::string> pending = {path}; !pending.empty(); pending.pop_front()) {
        const Value folders = deep ? heap.list() : result, files = deep ? heap.list() : result;
        for (const std::string &name : evaluation.glob(directory, childOf(pending.front(), "*"))) {
            const FolderEntry *entry = evaluation.entryAt(absoluteFrom(directory, name));
            if (!entry) continue;
            heap.append(entry->isFolder ? folders : files, text(entry->name));
            if (deep && entry->isFolder && !entry->isLink) pending.push_back(name);
        }
        if (deep) heap.append(result, heap.list({text(pending.front()), folders, files}));
    }
    return result;
}

/// The functions of `os.path`, and the members of `pathlib.Path`, that take nothing but the path.
std::optional<Value> PythonLibrary::callOnPath(StringRef name, const std::string &path) {
    const StringRef file = fileNameOf(path);
    const size_t suffix = file.substr(file.rfind('.')).size();
    evaluation.spend(path.size() / 4);
    if (llvm::is_contained({"as_posix", "expanduser", "normpath"}, name)) return text(path);
    if (holdsUnknown(path)) return Value{Value::Unknown, unknownMark(numberOfUnknown(path))};
    const std::string absolute = absoluteFrom(directory, path);
    if (llvm::is_contained({"abspath", "realpath", "resolve", "absolute"}, name)) return text(absolute);
    if (name == "relpath") return text(std::filesystem::path(absolute).lexically_relative(directory));
    if (name == "dirname" || name == "parent")
        return text(file.size() < path.size() ? std::string(parentOf(path)) : name == "parent" ? "." : "");
    if (name == "basename" || name == "name") return text(file.str());
    if (name == "suffix" || name == "stem")
        return text((name == "stem" ? file.drop_back(suffix) : file.take_back(suffix)).str());
    if (name == "splitext")
        return heap.listOfTexts({path.substr(0, path.size() - suffix), file.take_back(suffix).str()});
    if (name == "parents") {
        Value parents = heap.list();
        for (std::string_view above = absolute; above != "/";) {
            above = parentOf(above);
            heap.append(parents, text(std::string(above)));
        }
        return parents;
    }
    if (!llvm::is_contained({"exists", "isdir", "is_dir", "isfile", "is_file"}, name)) return std::nullopt;
    // What is outside the project differs from machine to machine.
    if (!isBelow(absolute, directory) && path.starts_with('/')) return std::nullopt;
    const FolderEntry *entry = evaluation.entryAt(absolute);
    return Value::ofTruth(entry && (name == "exists" || entry->isFolder == name.ends_with("dir")));
}

std::optional<Value> PythonLibrary::callBuiltin(StringRef name, const Arguments &arguments) {
    Value first = arguments.get(0);
    if (name == "str" || name == "os.fspath") return first.kind == Value::String ? first : text(first.asText());
    if (name == "bool") return Value::ofTruth(first.truth());
    if (name == "int") {
        int64_t number = first.number;
        const bool isNumber = first.kind == Value::Bool || !StringRef(first.asText()).getAsInteger(10, number);
        return isNumber ? std::optional(Value::ofNumber(number)) : std::nullopt;
    }
    if (llvm::is_contained({"list", "tuple", "set", "sorted"}, name))
        return heap.list(arguments.positional.empty() ? std::vector<Value>() : sequenceOf(first));
    if (name == "dict") {
        Value dict = heap.dict();
        for (const Value &source : {first, arguments.keywords}) heap.update(dict, source);
        return dict;
    }
    if (name == "len" && first.kind == Value::List) {
        const auto isUnknown = [](const Value &item) { return item.kind == Value::Unknown; };
        if (llvm::none_of(sequenceOf(first), isUnknown)) return Value::ofNumber(std::ssize(first.items()));
    }
    if (name != "map" && name != "filter") return std::nullopt;
    Value result = heap.list();
    for (const Value &item : sequenceOf(arguments.get(1))) {
        const Value outcome = first.kind == Value::None ? item : call(first, {{item}, heap.dict()});
        if (name == "map" || outcome.truth() != false)
            heap.append(result, name == "map" ? outcome : outcome.truth() ? item : Value());
    }
    return result;
}

std::optional<Value> PythonLibrary::callSymbol(StringRef name, const Arguments &arguments) {
    if (name == "os.getenv" || name == "os.environ.get")
        return environment(arguments.get(0), arguments.get(1, "default"));
    if (name == "os.environ.__getitem__")
        return environment(arguments.get(0), unknown("the environment variable " + arguments.text(0) + " is not set"));
    if (name == "os.environ.__contains__") return Value::ofTruth(environment(arguments.get(0), Value::none()).truth());
    if (name == "platform.system") return text("Linux");
    if (name == "os.getcwd" || name == "pathlib.Path.cwd") return text(directory);
    if (name == "os.path.join" || name == "pathlib.Path" || name == "pathlib.PurePath")
        return arguments.positional.empty() ? text(".") : joinPaths(arguments.positional);
    if (name == "glob.glob" || name == "glob.iglob")
        return glob(arguments.text(0), arguments.keywords.at("recursive").truth() == true);
    if (name == "os.listdir" || name == "os.walk") return listFolder(arguments.text(0), name == "os.walk");
    if (name == "os.path.relpath" && arguments.get(1, "start").kind != Value::None &&
        absoluteFrom(directory, arguments.get(1, "start").asText()) != directory)
        return std::nullopt;
    if (name.consume_front("os.path.")) return callOnPath(name, arguments.text(0));
    return callBuiltin(name, arguments);
}

std::optional<Value> PythonLibrary::callMethod(const Value &owner, StringRef name, const Arguments *arguments) {
    if (owner.kind == Value::Dict && !arguments && owner.object->find(name)) return owner.at(name);
    if (owner.kind != Value::String) return std::nullopt;
    if (!arguments) return callOnPath(name, owner.text);
    if (name == "glob" || name == "rglob")
        return glob(childOf(owner.text, (name == "rglob" ? "**/" : "") + arguments->text(0)), true);
    if (name == "iterdir") return glob(childOf(owner.text, "*"), false);
    if (name == "joinpath") return joinPaths({owner, joinPaths(arguments->positional)});
    if (name == "relative_to" && absoluteFrom(directory, arguments->text(0)) == directory)
        return callOnPath("relpath", owner.text);
    return arguments->positional.empty() && owner.isKnown() ? callOnPath(name, owner.text) : std::nullopt;
}

} // namespace cudalint
